#nullable enable
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class WallDragTests
    {
        [Test]
        public void ADragBuildsAnLAndTheSameDragRemovesIt()
        {
            var tool = new WallTool(new PlacementGridData());
            tool.Press(At(1, 1));
            Route((2, 1), (40, 40), (-3, 5), (-1, 2)).ForEach(tool.DragTo);
            tool.Build();

            Assert.That(tool.Built.Walls.Count, Is.EqualTo(3));
            Assert.That(tool.Built.Walls[new Edge(At(1, 1), At(0, 1))].Rotation, Is.EqualTo(Quaternion.Euler(0, 180, 0)));
            Assert.That(tool.Built.Walls[new Edge(At(0, 1), At(-1, 1))].Rotation, Is.EqualTo(Quaternion.Euler(0, 180, 0)));
            Assert.That(tool.Built.Walls[new Edge(At(-1, 1), At(-1, 2))].Rotation, Is.EqualTo(Quaternion.Euler(0, -90, 0)));

            tool.DragTo(At(-1, 2));
            tool.Demolish();
            Assert.That(tool.Built.Walls, Is.Empty);
        }

        [Test]
        public void ADragGoesRoundAHole()
        {
            var tool = new WallTool(new PlacementGridData(Map.Drawn("S#G/...").Open.Contains));
            tool.Press(At(0, 0));
            tool.DragTo(At(2, 0));
            tool.Build();
            Assert.That(tool.Built.Walls.Values.Select(piece => piece.Position), Is.EquivalentTo(Route((0, 0), (0, 1), (1, 1), (2, 1))));
        }

        [Test]
        public void ADragThatEndsOffTheGroundBuildsNothing()
        {
            var tool = new WallTool(new PlacementGridData());
            tool.Press(At(0, 0));
            Route((10, 0), (11, 0)).ForEach(tool.DragTo);
            tool.Build();
            Assert.That(tool.Built.Walls, Is.Empty);
        }
    }
}

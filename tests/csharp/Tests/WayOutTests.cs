#nullable enable
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class WayOutTests
    {
        [Test]
        public void AUnitThatIsBuiltOverStaysOnItsSideOfAWall()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 6, 1));
            using var walker = new Navigator(grid);
            grid.SetWall(At(1, 0), At(2, 0), WallKind.Solid);
            grid.SetBlocked(Area(2, 0, 2, 1), true);
            Assert.That((walker.TryFindWayOut(new Vector3Int(2, 7, 0), out Vector3Int open), open), Is.EqualTo((true, new Vector3Int(4, 7, 0))));

            grid.SetWall(At(3, 0), At(4, 0), WallKind.Window);
            Assert.That(walker.TryFindWayOut(At(2, 0), out _), Is.False);
        }

        [TestCase(GridPlane.XZ)]
        [TestCase(GridPlane.XY)]
        public void The2DFormFollowsThePlane(GridPlane plane)
        {
            using var grid = new NavGrid(plane);
            grid.Register(new RectInt(0, 0, 1, 4));
            grid.SetBlocked(new RectInt(0, 0, 1, 3), true);
            using var walker = new Navigator(grid);
            Assert.That((walker.TryFindWayOut(new Vector2Int(0, 1), out Vector2Int open), open), Is.EqualTo((true, new Vector2Int(0, 3))));
        }
    }
}

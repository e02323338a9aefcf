#nullable enable
using System;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    [TestFixture]
    public class CellLayoutTests
    {
        private readonly CellLayout layout = new CellLayout(GridPlane.XZ, new Vector2(2, 0.5f), new Vector3(1, 7, 0));

        [Test]
        public void NegativePositionsRoundDown()
        {
            Assert.That(layout.WorldToCell(new Vector3(0.9f, 3, -0.6f)), Is.EqualTo(new Vector3Int(-1, 0, -2)));
            Assert.That(new CellLayout(GridPlane.XY).WorldToCell(new Vector2(-1, -0.1f)), Is.EqualTo(new Vector3Int(-1, -1, 0)));
            Assert.That(layout.CellToWorld(new Vector3Int(-1, 0, -2)), Is.EqualTo(new Vector3(0, 7, -0.75f)));
        }

        [Test]
        public void CellsComeBackFromTheirCentres()
        {
            Vector3Int[] cells = { new Vector3Int(-9, 0, 4), new Vector3Int(3, 0, -70) };
            var centres = new Vector3[2];
            var back = new Vector3Int[2];
            layout.CellToWorld(cells, centres);
            layout.WorldToCell(centres, back);
            Assert.That(back, Is.EqualTo(cells));
        }

        [Test]
        public void BadArgumentsThrow()
        {
            Assert.Throws<ArgumentException>(() => _ = new CellLayout(GridPlane.XY, 0));
            Assert.Throws<ArgumentException>(() => layout.WorldToCell(new Vector3(1e30f, 0)));
            Assert.Throws<ArgumentException>(() => layout.WorldToCell(new Vector3[2], new Vector3Int[1]));
            Assert.Throws<ArgumentException>(() => layout.CellToWorld(new Vector3Int[2], new Vector3[1]));
        }
    }
}

#nullable enable
using System;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class CostAndZoneTests
    {
        [Test]
        public void EachWayToWriteIsReadBack()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 6, 1));
            Vector3Int[] fourth = { At(3, 0) };
            grid.SetCost(At(0, 0), 2);
            grid.SetCost(new[] { At(1, 0) }, 3);
            grid.SetCost(Area(2, -5, 1, 50), 4);
            grid.LoadCosts(fourth, new[] { 5 });
            grid.LoadCosts(Area(5, 0, 2, 1), new[] { 65_535, 7 });
            grid.SetZone(At(0, 0), -2);
            grid.SetZone(new[] { At(1, 0) }, 13);
            grid.SetZone(Area(2, -5, 1, 50), 14);
            grid.LoadZones(fourth, new[] { 15 });
            grid.LoadZones(Area(5, 0, 2, 1), new[] { 16, 17 });

            int[] row = new int[7];
            grid.ReadCosts(Area(0, 0, 7, 1), row);
            Assert.That(row, Is.EqualTo(new[] { 2, 3, 4, 5, 1, 65_535, 0 }));
            grid.ReadZones(Area(0, 0, 7, 1), row);
            Assert.That(row, Is.EqualTo(new[] { -2, 13, 14, 15, 1, 16, 0 }));
            grid.ReadCosts(fourth, row.AsSpan(0, 1));
            grid.ReadZones(fourth, row.AsSpan(1, 1));
            Assert.That((row[0], row[1], grid.GetCost(At(1, 0)), grid.GetZone(At(1, 0))), Is.EqualTo((5, 15, 3, 13)));
        }

        [Test]
        public void ARefusedEditChangesNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 2, 1));
            TestDelegate[] edits =
            {
                () => grid.SetCost(At(0, 0), 0),
                () => grid.SetCost(Area(0, 0, 2, 1), 65_536),
                () => grid.LoadCosts(Area(0, 0, 2, 1), new[] { 5, -1 }),
                () => grid.LoadCosts(Route((0, 0)), new[] { 5, 5 }),
                () => grid.SetZone(Route((0, 0), (9, 9)), 2),
                () => grid.LoadZones(Area(0, 0, 2, 1), new[] { 2 }),
            };
            foreach (TestDelegate edit in edits)
            {
                Assert.Throws<ArgumentException>(edit);
                Assert.That((grid.GetCost(At(0, 0)), grid.GetZone(At(0, 0))), Is.EqualTo((1, 1)));
            }
        }
    }
}

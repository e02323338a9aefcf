#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class MovementRangeTests
    {
        private readonly List<Vector3Int> cells = new List<Vector3Int>();

        [TestCase(1, 8)]
        [TestCase(2, 20)]
        [TestCase(3, 36)]
        public void TheDiscHasTheKnownSize(int steps, int count)
        {
            using MovementRange range = Find(Area(-5, -5, 11, 11), steps, new RangeOptions { BudgetInSteps = true, Disc = true, OmitStart = true });
            Assert.That((range.Count, range.Contains(At(0, 0))), Is.EqualTo((count, false)));
        }

        [Test]
        public void AnEnemyInACorridorLeavesNowhereToGo()
        {
            using MovementRange range = Find(Area(0, 0, 4, 1), 20, new RangeOptions { OmitStart = true, Occupied = Route((1, 0)) });
            Assert.That((range.Count, range.CostTo(At(2, 0)), range.PathTo(At(2, 0), cells).Outcome), Is.EqualTo((0, -1L, PathOutcome.Unreachable)));
        }

        [Test]
        public void ALargeRangeOutlivesItsGrid()
        {
            using MovementRange range = Find(Area(0, 0, 90, 90), long.MaxValue, default);
            range.GetCells(cells);
            long[] costs = new long[8100];
            range.ReadCosts(cells, costs);
            Assert.That((costs[0], costs[^1]), Is.EqualTo((0L, 89L * 14)));
            range.PathTo(At(5, 0), cells, new PathOptions { OmitStart = true, CornersOnly = true });
            Assert.That(cells, Is.EqualTo(Route((5, 0))));
            Assert.That(() => range.PathTo(At(5, 0), cells, new PathOptions { AllowPartial = true }), Throws.ArgumentException);
        }

        [Test]
        public void ABadRequestKeepsTheRangeAndAClosedStartEmptiesIt()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 4, 1));
            using var range = new MovementRange();
            Navigator navigator = grid.SharedNavigator(Diagonals.None);
            Assert.That((range.Count, range.Contains(At(0, 0))), Is.EqualTo((0, false)));
            Assert.That(navigator.FindRange(At(0, 0), 20, range), Is.EqualTo(PathOutcome.Found));
            Assert.Throws<ArgumentException>(() => navigator.FindRange(At(0, 0), -1, range));
            Assert.Throws<ArgumentException>(() => navigator.FindRange(At(0, 0), 30_001, range, new RangeOptions { BudgetInSteps = true }));
            Assert.Throws<ArgumentException>(() => range.ReadCosts(Route((0, 0)), new long[2]));
            Assert.Throws<ArgumentNullException>(() => navigator.FindRange(At(0, 0), 20, null!));
            Assert.That((range.Count, range.CostTo(At(2, 0))), Is.EqualTo((3, 20L)));
            Assert.That((navigator.FindRange(At(9, 9), 20, range), range.Count), Is.EqualTo((PathOutcome.StartNotOpen, 0)));
            range.Dispose();
            Assert.Throws<ObjectDisposedException>(() => navigator.FindRange(At(0, 0), 20, range));
            Assert.Throws<ObjectDisposedException>(() => range.Contains(At(0, 0)));
        }

        private static MovementRange Find(BoundsInt area, long budget, RangeOptions options)
        {
            using NavGrid grid = OpenGrid(area);
            var range = new MovementRange();
            grid.SharedNavigator(Diagonals.Always).FindRange(At(0, 0), budget, range, options);
            return range;
        }
    }
}

#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class PathSearchTests
    {
        [Test]
        public void SlicesEqualASingleCall([Values(1, 70, int.MaxValue)] int budget)
        {
            using var field = new Serpentine(side: 39);
            var options = new PathOptions { Occupied = Route((5, 1), (9, 5)), AllowPartial = true };
            var (starts, goals) = field.Requests(20);
            var path = new List<Vector3Int>();
            foreach (var (from, to) in starts.Zip(goals, ValueTuple.Create).Append((Serpentine.Start, field.Goal)))
            {
                using PathSearch search = field.Walker.StartSearch(from, to, options);
                field.AssertRoute(from, to, Finish(search, budget, path), path, options);
                Assert.That(search.Restarts, Is.EqualTo(0));
            }
        }

        [Test]
        public void AnEditBetweenSlicesDoesNotStartItOver()
        {
            using var field = new Serpentine(side: 31);
            using PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            List<Vector3Int> path = Route((7, 7));
            Assert.That(search.Advance(20, path, out PathResult slice), Is.False);
            Assert.That(slice.Outcome, Is.EqualTo(PathOutcome.LimitReached));
            Assert.That(path, Is.EqualTo(Route((7, 7))));
            field.ToggleShortcut();
            PathResult result = Finish(search, 20, path);
            field.ToggleShortcut();
            field.AssertRoute(Serpentine.Start, field.Goal, result, path);
            Assert.That(search.Restarts, Is.EqualTo(0));
        }

        [Test]
        public void ARouteThatAnEditHasBarredIsSearchedForAgain()
        {
            using var field = new Serpentine(side: 31);
            field.ToggleShortcut();
            using PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            var path = new List<Vector3Int>();
            Assert.That(search.Advance(20, path, out _), Is.False);
            field.ToggleShortcut();
            field.AssertRoute(Serpentine.Start, field.Goal, Finish(search, 20, path), path);
            Assert.That(search.Restarts, Is.EqualTo(1));
        }

        [Test]
        public void TwoDimensionalCellsArriveWithTheLastSlice()
        {
            using var field = new Serpentine(side: 31);
            using PathSearch search = field.Walker.StartSearch(Vector2Int.zero, GridPlane.XZ.ToVector2Int(field.Goal));
            var points = new List<Vector2Int> { Vector2Int.zero };
            Assert.That((search.Advance(1, points, out _), points.Count), Is.EqualTo((false, 1)));
            Assert.That(search.Advance(int.MaxValue, points, out PathResult result), Is.True);
            field.AssertRoute(Serpentine.Start, field.Goal, result, points.Select(point => At(point.x, point.y)));
        }

        [Test]
        public void DisposalMidwayThrows([Values("search", "navigator", "grid")] string disposed)
        {
            using var field = new Serpentine(side: 31);
            using PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            var path = new List<Vector3Int>();
            Assert.That(search.Advance(5, path, out _), Is.False);
            new Dictionary<string, IDisposable> { ["search"] = search, ["navigator"] = field.Walker, ["grid"] = field.Grid }[disposed].Dispose();
            Assert.Throws<ObjectDisposedException>(() => search.Advance(5, path, out _));
        }

        [Test]
        public void BadBudgetsAndOptionsAreRefused()
        {
            using var field = new Serpentine(side: 7);
            using PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            Assert.Throws<ArgumentException>(() => search.Advance(0, new List<Vector3Int>(), out _));
            Assert.Throws<ArgumentException>(() => search.Advance(-1, new List<Vector3Int>(), out _));
            Assert.Throws<ArgumentException>(() => field.Walker.StartSearch(Serpentine.Start, field.Goal, new PathOptions { Greedy = true }));
        }

        private static PathResult Finish(PathSearch search, int budget, List<Vector3Int> path)
        {
            while (true)
            {
                if (search.Advance(budget, path, out PathResult result))
                {
                    return result;
                }
            }
        }
    }
}

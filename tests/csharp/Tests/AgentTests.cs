#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    [TestFixture]
    public sealed class AgentTests
    {
        private readonly List<Vector2Int> path = new List<Vector2Int>();

        [Test]
        public void ALowCorridorPassesAWideAgentAndNotATallOne()
        {
            using NavGrid grid = Strip(6, 2);
            grid.SetBlocked(new RectInt(2, 0, 2, 1), true);
            using var wide = new Navigator(grid, new MovementRules { Size = At(2, 1) });
            using var tall = new Navigator(grid, new MovementRules { Size = At(1, 2) });
            Assert.AreEqual(60, wide.FindPath(At(0, 0), At(4, 0), path).Cost);
            Assert.IsFalse(tall.IsReachable(At(0, 0), At(4, 0)));
        }

        [Test]
        public void TheDefaultSizeIsOneCellAndASizeOfZeroIsRefused()
        {
            using NavGrid grid = Strip(3, 1);
            Assert.AreEqual(At(1, 1), default(MovementRules).Size);
            var error = Assert.Throws<ArgumentException>(() => new Navigator(grid, new MovementRules { Size = At(2, 0) }).Dispose());
            StringAssert.Contains("height is 0", error.Message);
        }

        [Test]
        public void EachNavigatorPricesTerrainForItselfAndKeepsItsOwnCopy()
        {
            using NavGrid grid = Strip(5, 2);
            int[] costs = { 1, 0 };
            using var horse = new Navigator(grid, new MovementRules { TerrainCosts = costs });
            using var boat = new Navigator(grid, new MovementRules { TerrainCosts = new List<int> { 0, 2 } });
            costs[1] = 1;
            grid.SetTerrain(new RectInt(1, 0, 3, 1), 1);
            Assert.AreEqual(1, grid.GetTerrain(At(2, 0)));
            Assert.AreEqual(60, horse.FindPath(At(0, 0), At(4, 0), path).Cost);
            Assert.AreEqual(40, boat.FindPath(At(1, 0), At(3, 0), path).Cost);
        }

        [Test]
        public void EachListOfUnitsKeepsItsOwnRole()
        {
            using NavGrid grid = Strip(9, 1);
            using var walker = new Navigator(grid);
            using var range = new MovementRange();
            var options = new RangeOptions
            {
                Occupied = new[] { At(1, 0) },
                Allies = new List<Vector2Int> { At(3, 0), At(5, 0) },
                Controlled = new HashSet<Vector3Int> { new Vector3Int(6, 0, 0) },
            };
            walker.FindRange(At(4, 0), 100, range, options);
            range.GetCells(path);
            CollectionAssert.AreEquivalent(new[] { At(2, 0), At(4, 0), At(6, 0) }, path);

            var among = new PathOptions { Allies = options.Allies, Controlled = options.Controlled };
            Assert.AreEqual(PathOutcome.GoalNotOpen, walker.FindPath(At(4, 0), At(5, 0), path, among).Outcome);
            Assert.AreEqual(PathOutcome.Found, walker.FindPath(At(4, 0), At(6, 0), path, among).Outcome);
            Assert.AreEqual(PathOutcome.Unreachable, walker.FindPath(At(4, 0), At(7, 0), path, among).Outcome);
        }

        [Test]
        public void ARouteOfCornersIsCutInTheMiddleOfARun()
        {
            using NavGrid grid = Strip(6, 4);
            using var walker = new Navigator(grid);
            walker.FindPath(At(0, 0), At(5, 3), path, new PathOptions { CornersOnly = true });
            Assert.AreEqual(70, walker.TrimPath(path, 79));
            CollectionAssert.AreEqual(new[] { At(0, 0), At(5, 0), At(5, 2) }, path);
            Assert.AreEqual(30, walker.TrimPath(path, 40, new PathOptions { Allies = new[] { At(4, 0) } }));
            CollectionAssert.AreEqual(new[] { At(0, 0), At(3, 0) }, path);
            Assert.Throws<ArgumentException>(() => walker.TrimPath(path, -1));
            Assert.Throws<ArgumentException>(() => walker.TrimPath(path, 10, new PathOptions { OmitStart = true }));
            Assert.AreEqual(2, path.Count);
        }

        private static Vector2Int At(int x, int y) => new Vector2Int(x, y);

        private static NavGrid Strip(int width, int height)
        {
            var grid = new NavGrid(GridPlane.XY);
            grid.Register(new RectInt(0, 0, width, height));
            return grid;
        }
    }
}

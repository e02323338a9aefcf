#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.Tilemaps;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class BuilderTests
    {
        [Test]
        public void APredicateIsAskedAboutEachCellOnceAtTheHeightOfTheArea()
        {
            var area = new BoundsInt(-1, 7, -2, 3, 0, 2);
            var asked = new List<Vector3Int>();
            using NavGrid grid = NavGridBuilder.FromPredicate(GridPlane.XZ, area, cell =>
            {
                asked.Add(cell);
                return cell.x != 1 || cell.z != -2;
            });

            Assert.That(asked, Is.EqualTo(Within(area).Select(cell => cell + (Vector3Int.up * 7))));
            Assert.That((grid.OpenCount, grid.GetState(At(1, -2))), Is.EqualTo((5, CellState.Blocked)));
        }

        [Test]
        public void AFailedBuildLeavesNoGrid()
        {
            long before = LiveHandles.AfterCollection();
            Assert.Throws<FormatException>(() => NavGridBuilder.FromPredicate(GridPlane.XZ, Area(0, 0, 2, 2), _ => throw new FormatException()));
            Assert.Throws<ArgumentException>(() => NavGridBuilder.FromCosts(GridPlane.XZ, Area(0, 0, 2, 2), _ => int.MaxValue));
            Assert.Throws<ArgumentException>(() => NavGridBuilder.FromCosts(GridPlane.XZ, Area(0, 0, int.MaxValue, 2), _ => 1));
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(before));
        }

        [Test]
        public void ATilemapGivesTheCostsOfOneLayer()
        {
            var tilemap = new Tilemap { origin = new Vector3Int(-2, 5, 0), size = new Vector3Int(3, 2, 2) };
            var mud = new Vector3Int(-1, 6, 1);
            var wall = new Vector3Int(0, 5, 1);
            tilemap.SetTile(mud, new Ground(4));
            tilemap.SetTile(wall, new Ground(0));
            tilemap.SetTile(new Vector3Int(-2, 5, 0), new Ground(0));

            using NavGrid grid = tilemap.ToNavGrid(tile => tile is Ground ground ? ground.Cost : 1, z: 1);
            Assert.That((grid.Plane, grid.OpenCount, grid.GetCost(mud), grid.GetState(wall)), Is.EqualTo((GridPlane.XY, 5, 4, CellState.Blocked)));
        }

        [Test]
        public void WithNoLayerNamedATileIsReadAtAnyHeightAndAStackIsRefused()
        {
            var tilemap = new Tilemap { cellLayout = GridLayout.CellLayout.IsometricZAsY, origin = new Vector3Int(0, 0, -1), size = new Vector3Int(4, 1, 4) };
            tilemap.SetTile(new Vector3Int(0, 0, 0), new Ground(2));
            tilemap.SetTile(new Vector3Int(1, 0, 2), new Ground(3));
            tilemap.SetTile(new Vector3Int(2, 0, -1), new Ground(4));
            static int CostOf(TileBase? tile) => tile is Ground ground ? ground.Cost : 0;

            using NavGrid grid = tilemap.ToNavGrid(CostOf);
            Assert.That(Enumerable.Range(0, 3).Select(x => grid.GetCost(new Vector2Int(x, 0))), Is.EqualTo(new[] { 2, 3, 4 }));
            Assert.That((grid.OpenCount, grid.BlockedCount), Is.EqualTo((3, 1)));

            tilemap.SetTile(new Vector3Int(1, 0, 0), new Ground(1));
            StringAssert.Contains("(1, 0, 2) lies above another", Assert.Throws<ArgumentException>(() => tilemap.ToNavGrid(CostOf)).Message);
            using NavGrid lower = tilemap.ToNavGrid(CostOf, z: 0);
            Assert.That(lower.OpenCount, Is.EqualTo(2));
        }

        [Test]
        public void AHexagonalTilemapIsRefused()
        {
            var tilemap = new Tilemap { cellLayout = GridLayout.CellLayout.Hexagon, size = new Vector3Int(2, 2, 1) };
            StringAssert.Contains("hexagons", Assert.Throws<ArgumentException>(() => tilemap.ToNavGrid(_ => 1)).Message);
        }

        [Test]
        public void AnEmptyTilemapGivesAnEmptyGrid()
        {
            using NavGrid grid = new Tilemap().ToNavGrid(_ => 1);
            Assert.That(grid.RegisteredCount, Is.EqualTo(0));
        }

        private sealed class Ground : TileBase
        {
            public Ground(int cost) => Cost = cost;

            public int Cost { get; }
        }
    }
}

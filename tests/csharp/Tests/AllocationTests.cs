#nullable enable
using System;
using System.Collections.Generic;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class AllocationTests
    {
        private readonly List<Vector3Int> cells = new List<Vector3Int>();

        [Test]
        public void TheMeterSeesOneSmallObject() => Assert.That(BytesOnceWarm(() => GC.KeepAlive(new object())), Is.GreaterThan(0));

        [Test]
        public void NavigatorQueriesAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 3000, 3));
            grid.SetBlocked(Area(5, 0, 1, 2), true);
            Assert.That(BytesOnceWarm(() =>
            {
                Navigator navigator = grid.SharedNavigator(Diagonals.None);
                navigator.FindPath(At(0, 0), At(2999, 0), cells);
                navigator.SmoothPath(cells, cells);
                navigator.FindPath(At(0, 0), At(9, 0), cells, new PathOptions { Greedy = true });
                navigator.FindPath(At(0, 0), At(5, 0), cells);
                navigator.GetNeighbours(At(1, 1), cells);
            }), Is.EqualTo(0));
        }

        [Test]
        public void BulkFormsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 9));
            using var navigator = new Navigator(grid);
            (var points, int[] numbers, var rooms, var steps) = (new Vector2Int[3], new int[3], new Room[3], new Connections[3]);
            Assert.That(BytesOnceWarm(() =>
            {
                grid.ReadLow(points, numbers);
                grid.ReadObjects(points, 0, numbers);
                grid.DescribeRooms(points, rooms);
                navigator.ReadSteps(points, steps);
                navigator.TryMoveToNearestOpen(points);
            }), Is.EqualTo(0));
        }

        [Test]
        public void OptionsRangesAnd2DCallsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 40, 40));
            using var navigator = new Navigator(grid);
            using var range = new MovementRange();
            var points = new List<Vector2Int>();
            var goals = new HashSet<Vector2Int> { new Vector2Int(30, 30), new Vector2Int(39, 0) };
            var options = new PathOptions { Occupied = Route((1, 0), (2, 2)), Allies = Route((0, 1)), Controlled = goals, MaxCost = 900 };
            Assert.That(BytesOnceWarm(() =>
            {
                grid.SetCost(goals, grid.GetZone(Vector2Int.zero) + 1);
                navigator.FindNearest(Vector2Int.zero, goals, points, out _, options);
                navigator.CheckPath(points, options);
                navigator.CheckPath(Vector2Int.zero, points, options);
                navigator.SmoothPath(At(0, 0), points, cells, options);
                navigator.TrimPath(Vector2Int.zero, points, 200, options);
                navigator.TrimPath(points, 100, options);
                navigator.TryFindNearestOpen(At(-5, navigator.AreaAt(At(0, 0))), out Vector3Int open);
                navigator.IsReachable(open, At(3, 3));
                navigator.FindRange(At(20, 20), 300, range, new RangeOptions { Occupied = goals });
                range.GetCells(points);
                range.PathTo(At(5, (int)range.CostTo(At(20, 21))), cells);
            }), Is.EqualTo(0));
        }

        [Test]
        public void FlowFieldsAndSteeringAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 9));
            using var navigator = new Navigator(grid);
            using var field = new FlowField();
            var goals = new List<Vector2Int> { Vector2Int.zero, new Vector2Int(8, 8) };
            var (layout, positions, directions) = (new CellLayout(GridPlane.XZ), new Vector3[9], new Vector3[9]);
            Assert.That(BytesOnceWarm(() =>
            {
                navigator.BuildFlowField(goals, field, new FlowFieldOptions { Occupied = goals, Within = 1 });
                navigator.BuildFlowField(field.NextCell(At(3, 3)), field, new FlowFieldOptions { MaxCost = field.CostFrom(At(4, 4)) });
                field.Steer(layout, positions, directions);
                _ = field.IsOutdated;
            }), Is.EqualTo(0));
        }

        [Test]
        public void SightAttacksAndThreatsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 40, 40));
            using var navigator = new Navigator(grid);
            using var range = new MovementRange();
            var army = new List<Attacker> { new Attacker(navigator, At(5, 5), 40, new AttackReach(1, 3)) };
            var (threats, seen) = (new int[1600], new bool[1600]);
            navigator.FindRange(At(20, 20), 50, range);
            Assert.That(BytesOnceWarm(() =>
            {
                grid.SetOpaque(At(3, 3), !grid.HasLineOfSight(At(2, 2), At(4, 4)));
                grid.GetFieldOfView(At(20, 20), 15, cells);
                grid.ReadLinesOfSight(At(0, 0), cells, seen.AsSpan(0, cells.Count));
                navigator.FindAttackCells(range, army[0].Reach, cells);
                navigator.TryFindAttackPosition(range, army[0].Reach, cells[0], out _);
                grid.CountThreats(army, grid.Bounds, threats, new RangeOptions { Allies = cells });
            }), Is.EqualTo(0));
        }

        [Test]
        public void PlacingAndListingObjectsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 9));
            var shape = new Footprint(new[] { new Vector2Int(0, 0), new Vector2Int(1, 1) });
            var drag = new List<Placement> { new Placement(1, shape, At(0, 0)), new Placement(2, new Footprint(2, 1), At(4, 4), blocks: true) };
            var checks = new List<PlacementCheck>();
            var ids = new List<int>();
            Assert.That(BytesOnceWarm(() =>
            {
                grid.CheckPlacements(drag, checks);
                grid.Place(drag);
                grid.TryPlace(new Placement(3, new Footprint(2, 2), At(0, 0)), out _);
                grid.GetPlacements(drag);
                grid.GetCoveredCells(drag[0], cells);
                grid.GetObjectsAt(At(1, 1), ids);
                grid.RemoveObjects(ids);
                grid.TryGetObjectAt(At(4, 4), 0, out int id);
                grid.RemoveObject(id);
            }), Is.EqualTo(0));
        }

        [Test]
        public void WallsRunsShapesAndSelectionsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 400, 9));
            grid.SetBlocked(Area(5, 0, 2, 4), true);
            var (pieces, shapes, points) = (new List<WallPiece>(), new List<PieceShape>(), new List<Vector2Int>());
            var edges = new List<CellEdge> { new CellEdge(At(0, 0), At(1, 0)) };
            var avoiding = new WallRunOptions { Style = WallRunStyle.Avoiding };
            Assert.That(BytesOnceWarm(() =>
            {
                grid.SetWalls(edges, grid.GetWall(At(0, 0), At(0, 1)));
                grid.CheckWallRun(At(0, 2), At(399, 2), pieces, avoiding);
                grid.PlaceWallRun(At(0, 2), At(399, 2), WallKind.Solid, pieces, avoiding);
                grid.FloodFill(At(0, 0), cells);
                grid.GetCellShapes(cells, shapes, Joining.SameCost);
                grid.RemoveWallRun(At(0, 2), At(399, 2), options: avoiding);
                Selections.Select(DragShape.Outline, Vector2Int.zero, new Vector2Int(9, 9), points);
                grid.GetWallShapes(points, shapes);
                PieceShapes.Among(points, shapes, GridPlane.XY);
                grid.GetWallShape(At(1, 1));
            }), Is.EqualTo(0));
        }

        [Test]
        public void PreparingBatchesAndSlicesAllocateNothing()
        {
            using var field = new Serpentine(side: 31);
            using PathSearch search = field.Walker.StartSearch(Serpentine.Start, field.Goal);
            var batch = new PathBatch();
            var points = new List<Vector2Int>();

            // Preparing may pick longer routes of the same cost, so the batch needs room to spare.
            var (moreStarts, moreGoals) = field.Requests(80);
            field.Walker.FindPaths(moreStarts, moreGoals, batch);
            var (starts, goals) = field.Requests(40);
            Assert.That(BytesOnceWarm(() =>
            {
                field.Walker.Prepare(field.Walker.Readiness == Readiness.Unprepared ? 100 : 200);
                field.Walker.FindPaths(starts, goals, batch);
                batch.GetPath(0, cells);
                field.Walker.FindNearestPaths(starts, goals, batch);
                batch.GetPath(1, points);
                search.Advance(1, cells, out _);
                search.Advance(int.MaxValue, points, out _);
            }), Is.EqualTo(0));
        }

        [Test]
        public void GridEditsAndReadsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 4, 4));
            Assert.That(BytesOnceWarm(() =>
            {
                grid.SetBlocked(At(1, 1), grid.IsOpen(At(1, 1)));
                grid.Unregister(At(0, 0));
                grid.Register(grid.Bounds);
            }), Is.EqualTo(0));
        }

        [Test]
        public void PredicateSearchesAllocateNothing()
        {
            Func<Vector3Int, bool> isOpen = cell => cell != At(5, 0);
            Assert.That(BytesOnceWarm(() =>
            {
                PredicateSearch.FindPath(At(0, 1), At(900, 9), isOpen, cells);
                PredicateSearch.FindPath(At(0, 0), At(900, 0), isOpen, cells);
            }), Is.EqualTo(0));
        }

        [Test]
        public void RoomsAndCutsAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 40, 40));
            using var navigator = new Navigator(grid);
            List<Vector3Int> starts = Route((0, 0), (9, 0));
            var walls = new List<CellEdge> { new CellEdge(At(0, 0), At(1, 0)) };
            Assert.That(BytesOnceWarm(() =>
            {
                grid.SetLow(At(1, 1), !grid.IsLow(At(1, 1)));
                grid.GetRoomCells(At(grid.RoomAt(At(0, 0)), grid.GetRoom(At(0, 0)).Number), cells);
                navigator.FindCutCells(starts, At(30, 30), cells);
                navigator.WouldCut(starts, At(30, 30), walls, cells);
            }), Is.EqualTo(0));
        }

        [Test]
        public void RestoringPastingAndListingAnAreaAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 9));
            grid.SetWall(At(1, 1), At(2, 1), WallKind.Solid);
            grid.Place(new Placement(1, new Footprint(2, 2), At(4, 4)));
            using GridSnapshot snapshot = grid.Snapshot();
            (byte[] saved, var area, var walls, var ids) = (grid.Save(), new RectInt(0, 0, 9, 9), new List<PlacedWall>(), new List<int>());
            Assert.That(BytesOnceWarm(() =>
            {
                grid.GetWallsIn(area, walls);
                grid.GetObjectsIn(area, ids);
                grid.UnregisterWithObjects(area);
                grid.Paste(saved);
                grid.Restore(snapshot);
            }), Is.EqualTo(0));
            Assert.That(BytesOnceWarm(() => grid.Save()), Is.EqualTo(BytesOnceWarm(() => GC.KeepAlive(new byte[saved.Length]))));
        }

        [Test]
        public void WaysOutAllocateNothing()
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 9, 9));
            using var navigator = new Navigator(grid);
            grid.SetBlocked(Area(0, 0, 5, 5), true);
            Assert.That(BytesOnceWarm(() =>
            {
                navigator.TryFindWayOut(At(1, 1), out _);
                navigator.TryFindWayOut(Vector2Int.zero, out _);
            }), Is.EqualTo(0));
        }

        [Test]
        public void RotationsAndDistancesAllocateNothing()
        {
            cells.AddRange(Within(Area(0, 0, 50, 50)));
            var yaws = new List<int>();
            var rotations = new List<Quaternion>();
            Assert.That(BytesOnceWarm(() =>
            {
                Rotations.GetYaws(cells, yaws);
                Rotations.GetQuaternions(cells, rotations);
                Distances.Manhattan(cells[0], cells[99]);
            }), Is.EqualTo(0));
        }

        [Test]
        public void SpatialIndexesAndLayoutsAllocateNothing()
        {
            using var byId = new SpatialIndex(GridPlane.XY);
            using var byObject = new SpatialIndex<object>(GridPlane.XY);
            var layout = new CellLayout(GridPlane.XY);
            Assert.That(BytesOnceWarm(SpatialFrame(byId, new[] { 1, 2 })), Is.EqualTo(0));
            Assert.That(BytesOnceWarm(SpatialFrame(byObject, new[] { new object(), new object() })), Is.EqualTo(0));
            Assert.That(BytesOnceWarm(() => layout.CellToWorld(layout.WorldToCell(Vector3.zero))), Is.EqualTo(0));
        }

        [Test]
        public void ASwarmsFrameAllocatesNothing()
        {
            using var swarm = new Samples.Swarm();
            Assert.That(BytesOnceWarm(() => swarm.Chase(default)), Is.EqualTo(0));
        }

        private static Action SpatialFrame<T>(SpatialIndexBase<T> index, T[] items)
        {
            var positions = new Vector3[items.Length];
            var pushes = new Vector3[items.Length];
            var found = new List<T>();
            return () =>
            {
                index.Set(items, positions);
                index.Separate(items, 1, pushes);
                index.Set(items[0], Vector3.zero);
                index.QueryCircle(Vector3.zero, 1, found);
                index.TryFindNearest(Vector3.zero, out _);
                index.Remove(items[0]);
                index.Remove(items);
            };
        }

        private static long BytesOnceWarm(Action work)
        {
            work();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 100; i++)
            {
                work();
            }

            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}

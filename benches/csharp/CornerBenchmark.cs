#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using UnityEngine;
using static Gridwright.Benchmarks.CornerScene;

namespace Gridwright.Benchmarks
{
    /// <summary>The public calls on grids of three sizes and on shapes that nothing was tuned for, beside plain C#.</summary>
    internal static class CornerBenchmark
    {
        private const double PatienceMicroseconds = 15_000;

        private static readonly Vector3Int Start = Vector3Int.zero, Outside = new Vector3Int(5000, 0, 40_000), Far = new Vector3Int(250, 0, 250);
        private static readonly CellLayout Layout = new CellLayout(GridPlane.XZ);
        private static readonly AttackReach Bow = new AttackReach(1, 6);
        private static readonly List<Vector3Int> Cells = new List<Vector3Int>(), Route = new List<Vector3Int>();
        private static readonly List<int> Found = new List<int>();
        private static readonly List<PieceShape> Pieces = new List<PieceShape>();
        private static readonly List<Quaternion> Turns = new List<Quaternion>();
        private static readonly List<PlacementCheck> Checks = new List<PlacementCheck>();
        private static readonly PathBatch Batch = new PathBatch();
        private static readonly Dictionary<CellEdge, WallKind> Walls = new Dictionary<CellEdge, WallKind>();
        private static readonly int[] Ids = Enumerable.Range(0, Count).ToArray(), Numbers = new int[Count];
        private static readonly CellState[] States = new CellState[Count];
        private static readonly Vector3Int[] Snapped = new Vector3Int[Count];
        private static readonly bool[] Flags = new bool[Count];
        private static readonly Vector3[] Steps = new Vector3[Count], Moved = new Vector3[Count];

        /// <summary>In the order that they are timed. Where both sides give a number, the two must agree.</summary>
        private static readonly Call[] Calls =
        {
            new Call("Load two maps", s => Array.ForEach(s.Maps, map => s.Spare.Load(s.Area, map)), s => Array.ForEach(s.Maps, s.Plain.Load)),
            new Call("Load two sets of costs", s => Array.ForEach(s.Costs, costs => s.Spare.LoadCosts(s.Area, costs)), s => Array.ForEach(s.Costs, s.Plain.LoadCosts)),
            new Call("Read the box", s => s.Grid.Read(s.Area, s.BoxStates), s => s.Plain.Read(s.BoxStates)),
            new Call("Read 10,000 cells", s => s.Grid.Read(s.Many, States), s => s.Plain.Read(s.Many, States)),
            new Call("Block and open 10,000", s => Toggle(s.Grid, s.Many), s => Toggle(s.Plain, s.Many, () => 0)),
            new Call("Register 10,000 one by one", RegisterOneByOne),
            new Call("Save", s => s.Saved = s.Grid.Save()),
            new Call("Open the save", s => NavGrid.FromSave(s.Saved).Dispose()),
            new Call("Snapshot, edit and restore", UndoAnEdit),
            new Call("New navigator", s => new Navigator(s.Grid, new MovementRules { Diagonals = Diagonals.Always }).Dispose()),
            new Call("New navigator with shared tables", s => new Navigator(s.Grid).Dispose()),
            new Call("Route across", s => StepsOf(s.Walker.FindPath(Start, s.Goal, Route)), s => s.Plain.FindPath(Start, s.Goal, Cells)),
            new Call("Route to the middle", s => StepsOf(s.Walker.FindPath(Start, s.Middle, Cells)), s => s.Plain.FindPath(Start, s.Middle, Cells)),
            new Call(
                "Route, 20 cells occupied",
                s => StepsOf(s.Walker.FindPath(Start, s.Goal, Cells, new PathOptions { Occupied = s.Occupied })),
                s => s.Plain.FindPath(Start, s.Goal, Cells, s.Occupied)),
            new Call(
                "Partial route to a cell outside",
                s => StepsOf(s.Walker.FindPath(Start, Outside, Cells, new PathOptions { AllowPartial = true })),
                s => s.Plain.FindPath(Start, Outside, Cells)),
            new Call("Nearest of up to 5,000", s => { s.Walker.FindNearest(Start, s.Goals, Cells, out _); }, s => s.Plain.Flood(Start, goals: s.Goals)),
            new Call("Route in slices", RouteInSlices, s => s.Plain.FindPath(Start, s.Goal, Cells)),
            new Call("Batch of 2 routes", s => s.Walker.FindPaths(s.Many[..2], s.Many[2..4], Batch), s => Array.ForEach(Ids[..2], i => s.Plain.FindPath(s.Many[i], s.Many[i + 2], Cells))),
            new Call("Route by predicate", s => PredicateSearch.FindPath(Start, s.Middle, cell => IsOpen(s, cell), Cells)),
            new Call("Check and smooth the route", s => { s.Walker.CheckPath(Route); s.Walker.SmoothPath(Route, Cells); }),
            new Call("Rotations of the route", s => Rotations.GetQuaternions(Route, Turns)),
            new Call("Edit, then ask if reachable", s => Toggle(s.Grid, s.Many.AsSpan(0, 1), s), s => Toggle(s.Plain, s.Many.AsSpan(0, 1), () => s.Plain.FindPath(Start, s.Goal, Cells))),
            new Call("Areas and rooms of 10,000", s => { s.Walker.ReadAreas(s.Many, Numbers); s.Grid.ReadRooms(s.Many, Numbers); }),
            new Call("Nearest open cell", s => s.Walker.TryFindNearestOpen(Far, out Vector3Int cell) ? cell.GetHashCode() : 0, s => s.Plain.NearestOpen(Far).GetHashCode()),
            new Call(
                "Nearest open cell to 10,000",
                s => { s.Many.CopyTo(Snapped, 0); s.Walker.TryMoveToNearestOpen(Snapped); },
                s => Array.ForEach(Ids, i => Snapped[i] = s.Plain.NearestOpen(s.Many[i]))),
            new Call("Range of 20 steps", s => { s.Walker.FindRange(s.Middle, 200, s.Range); s.Range.GetCells(Cells); return Cells.Count; }, s => s.Plain.Flood(s.Middle, 20, Cells)),
            new Call("Attack cells", s => s.Walker.FindAttackCells(s.Range, Bow, Cells)),
            new Call("Field of view, radius 30", s => s.Grid.GetFieldOfView(s.Middle, 30, Cells)),
            new Call("10,000 lines of sight", s => s.Grid.ReadLinesOfSight(s.Middle, s.Many, Flags)),
            new Call("Flow field", s => { s.Walker.BuildFlowField(new[] { Start }, s.Field); }, s => s.Plain.Flood(Start)),
            new Call("Steer and move 10,000", s => { s.Field.Steer(Layout, s.Positions, Steps); s.Positions.CopyTo(Moved, 0); s.Walker.MoveAgents(Layout, Moved, Steps); }),
            new Call("Cut cells", s => s.Walker.FindCutCells(Start, s.Middle, Cells)),
            new Call("Would one cell cut", s => s.Walker.WouldCut(Start, s.Goal, new[] { s.Middle }), s => s.Plain.FindPath(Start, s.Goal, Cells, new HashSet<Vector3Int> { s.Middle })),
            new Call("Cells of a room", s => { s.Grid.GetRoomCells(Start, Cells); return Cells.Count; }, s => s.Plain.Flood(Start, cells: Cells)),
            new Call("Flood fill", s => { s.Grid.FloodFill(Start, Cells); return Cells.Count; }, s => s.Plain.Flood(Start, cells: Cells)),
            new Call("Shapes of 10,000", s => { s.Grid.GetWallShapes(s.Many, Pieces); s.Grid.GetCellShapes(s.Many, Pieces, Joining.Default); }),
            new Call("Wall run round obstacles", s => s.Grid.CheckWallRun(Start, s.Middle, null, new WallRunOptions { Style = WallRunStyle.Avoiding })),
            new Call("Set 10,000 walls", s => s.Spare.SetWalls(s.Edges, WallKind.Door), s => Array.ForEach(s.Edges, edge => Walls[edge] = WallKind.Door)),
            new Call("Place and remove up to 10,000", s => { s.Spare.TryPlace(s.Placements, Checks); s.Spare.RemoveObjects(Ids); }),
            new Call("Index: add 10,000", s => { s.Index.Clear(); s.Index.Set(Ids, s.Positions); }),
            new Call("Index: find all", s => { s.Index.QueryCircle(Vector3.zero, 1e6f, Found); return Found.Count; }, s => Scan(s, 1e6f)),
            new Call("Index: 8 nearest", s => s.Index.QueryNearest(s.Positions[0], 8, Found), s => Scan(s, 3)),
            new Call("Index: separate all", s => s.Index.Separate(Ids, 1, Steps)),
        };

        public static void Run()
        {
            // The first scene pays for compilation, and is not shown.
            string[][] columns = Shapes.Prepend(Shapes[0]).Select(shape =>
            {
                using CornerScene scene = shape.Make();
                return Array.ConvertAll(Calls, call => call.Measure(scene));
            }).ToArray()[1..];
            Harness.Header(Shapes.Select(shape => shape.Name).Prepend("µs (a slow first call), and speed-up over plain C#").ToArray());
            for (int row = 0; row < Calls.Length; row++)
            {
                Harness.Row(columns.Select(column => column[row]).Prepend(Calls[row].Name).ToArray());
            }
        }

        private static int StepsOf(PathResult result) => result.Found ? (int)(result.Cost / 10) : -1;

        private static bool IsOpen(CornerScene s, Vector3Int cell) =>
            (uint)cell.x < s.Area.size.x && (uint)cell.z < s.Area.size.z && s.States[(cell.z * s.Area.size.x) + cell.x] == 1;

        private static void Toggle(NavGrid grid, ReadOnlySpan<Vector3Int> cells, CornerScene? asked = null)
        {
            for (int pass = 0; pass < 2; pass++)
            {
                grid.SetBlocked(cells, pass == 0);
                Array.ForEach(asked?.Navigators ?? Array.Empty<Navigator>(), navigator => navigator.IsReachable(Start, asked!.Goal));
            }
        }

        private static void Toggle(PlainGrid grid, ReadOnlySpan<Vector3Int> cells, Func<int> ask)
        {
            for (int pass = 0; pass < 2; pass++)
            {
                grid.Set(cells, pass == 0 ? CellState.Blocked : CellState.Open);
                ask();
            }
        }

        private static void RegisterOneByOne(CornerScene s)
        {
            using var grid = new NavGrid(GridPlane.XZ);
            Array.ForEach(Ids, i => grid.Register(new Vector3Int(i % s.Area.size.x, 0, i / s.Area.size.x)));
        }

        private static void UndoAnEdit(CornerScene s)
        {
            using GridSnapshot before = s.Grid.Snapshot();
            s.Grid.SetBlocked(s.Middle, true);
            s.Grid.Restore(before);
        }

        private static int RouteInSlices(CornerScene s)
        {
            using PathSearch search = s.Walker.StartSearch(Start, s.Goal);
            PathResult result;
            while (!search.Advance(1000, Cells, out result))
            {
            }

            return StepsOf(result);
        }

        private static int Scan(CornerScene s, float radius)
        {
            Found.Clear();
            Vector3[] positions = s.Positions;
            for (int id = 0; id < positions.Length; id++)
            {
                float x = positions[id].x - positions[0].x, z = positions[id].z - positions[0].z;
                if ((x * x) + (z * z) <= radius * radius)
                {
                    Found.Add(id);
                }
            }

            return Found.Count;
        }

        private sealed class Call
        {
            private readonly Action<CornerScene> native;
            private readonly Action<CornerScene>? plain;
            private int nativeAnswer, plainAnswer;

            public Call(string name, Action<CornerScene> native, Action<CornerScene>? plain = null) => (Name, this.native, this.plain) = (name, native, plain);

            public Call(string name, Func<CornerScene, int> native, Func<CornerScene, int> plain)
            {
                Name = name;
                this.native = scene => nativeAnswer = native(scene);
                this.plain = scene => plainAnswer = plain(scene);
            }

            public string Name { get; }

            public string Measure(CornerScene scene)
            {
                (double first, double best) = Time(native, scene);
                string ratio = plain == null ? "" : $", {Figure(Time(plain, scene).Best / best)}×";
                Harness.Require(nativeAnswer == plainAnswer, $"the answer of plain C# for \"{Name}\"");
                return Figure(best) + (first > 3 * Math.Max(best, 30) ? $" ({Figure(first)})" : "") + ratio;
            }

            private static string Figure(double value) => value < 10 ? $"{value:N1}" : $"{value:N0}";

            private static (double First, double Best) Time(Action<CornerScene> work, CornerScene scene)
            {
                double Once()
                {
                    long started = Stopwatch.GetTimestamp();
                    work(scene);
                    return Math.Max(Stopwatch.GetTimestamp() - started, 1) * 1e6 / Stopwatch.Frequency;
                }

                double first = Once(), best = first;
                for (double spent = 0, time; spent < PatienceMicroseconds; spent += time)
                {
                    best = Math.Min(best, time = Once());
                }

                return (first, best);
            }
        }
    }
}

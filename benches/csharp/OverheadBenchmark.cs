#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>Routes of 100 cells and more through the C# API, beside the bare native call on the same queries.</summary>
    internal static unsafe class OverheadBenchmark
    {
        private const int Side = 512;
        private const int Routes = 64;
        private const int LeastCells = 100;

        public static void Run()
        {
            Harness.Header("Routes", "Mean cells", "Native call, µs", "C#, µs", "× native", "Garbage, bytes");
            using var plain = new NavGrid(GridPlane.XZ);
            plain.Register(new BoundsInt(0, 0, 0, Side, 1, Side));
            Vector3Int[] straightAhead = Enumerable.Repeat(new Vector3Int(LeastCells - 1, 0, 0), Routes).ToArray();
            CompareSingles("`FindPath`, a straight line", plain.SharedNavigator(Diagonals.None), straightAhead);

            var map = new ScatteredMap(Side);
            var flood = new DictionaryFlood();
            flood.Run(map, Vector3Int.zero, int.MaxValue);
            Vector3Int[] far = flood.Cells.Where(cell => Distances.Chebyshev(Vector3Int.zero, cell) >= LeastCells).ToArray();
            Vector3Int[] goals = Enumerable.Range(0, Routes).Select(i => far[far.Length * i / Routes]).ToArray();
            using NavGrid grid = map.ToGrid();
            foreach (var (name, diagonals) in new[] { ("4-way", Diagonals.None), ("8-way", Diagonals.NoCornerCutting) })
            {
                Navigator navigator = grid.SharedNavigator(diagonals);
                CompareSingles($"`FindPath`, {name}", navigator, goals);
                navigator.Prepare();
                CompareSingles($"`FindPath`, {name}, prepared", navigator, goals);
                BatchThreads.SetCount(1);
                CompareBatches($"`FindPaths`, {name}, prepared, one thread", navigator, goals);
                BatchThreads.SetCount(0);
                CompareBatches($"`FindPaths`, {name}, prepared, {Environment.ProcessorCount} cores", navigator, goals);
            }

            var random = new System.Random(1);
            grid.LoadCosts(grid.Bounds, Enumerable.Range(0, Side * Side).Select(_ => random.Next(1, 10)).ToArray());
            Navigator wader = grid.SharedNavigator(Diagonals.NoCornerCutting);
            CompareSingles("`FindPath`, 8-way, weighted", wader, goals);
            wader.Prepare();
            CompareSingles("`FindPath`, 8-way, weighted, prepared", wader, goals);
        }

        private static void CompareSingles(string name, Navigator navigator, Vector3Int[] goals)
        {
            var room = new gw_cell[Side * Side];
            var path = new List<Vector3Int>();
            gw_navigator handle = navigator.Handle;
            Compare(name, Native, Wrapped);

            long Native()
            {
                long total = 0;
                gw_cell start = default;
                gw_path_result result = default;
                fixed (gw_cell* cells = room)
                fixed (Vector3Int* ends = goals)
                {
                    for (int i = 0; i < Routes; i++)
                    {
                        _ = NativeMethods.gw_navigator_find_path(handle, &start, (gw_cell*)ends + i, null, cells, (nuint)room.Length, &result);
                        total += result.length;
                    }
                }

                return total;
            }

            long Wrapped()
            {
                long total = 0;
                Vector3Int start = default;
                for (int i = 0; i < Routes; i++)
                {
                    navigator.FindPath(start, goals[i], path);
                    total += path.Count;
                }

                return total;
            }
        }

        private static void CompareBatches(string name, Navigator navigator, Vector3Int[] goals)
        {
            var room = new gw_cell[Side * Side];
            var starts = new Vector3Int[Routes];
            var batch = new PathBatch();
            batch.Stage(starts, goals, GridPlane.XZ);
            Compare(name, Native, Wrapped);

            long Native()
            {
                ulong total;
                fixed (gw_cell* cells = room)
                fixed (gw_path_request* requests = batch.Requests)
                fixed (gw_path_result* results = batch.Results)
                {
                    navigator.Check(NativeMethods.gw_navigator_find_paths(navigator.Handle, requests, Routes, null, results, cells, (nuint)room.Length, &total));
                }

                return (long)total;
            }

            long Wrapped()
            {
                navigator.FindPaths(starts, goals, batch);
                return batch.Cells.Length;
            }
        }

        /// <summary>Each contender finds all the routes, and gives the number of their cells.</summary>
        private static void Compare(string name, Func<long> native, Func<long> wrapped)
        {
            long cells = native();
            Harness.Require(cells >= Routes * LeastCells && wrapped() == cells, "the same long routes from both");
            double[] times = Harness.Microseconds(() => native(), () => wrapped());
            long before = GC.GetAllocatedBytesForCurrentThread();
            wrapped();
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Harness.Row(name, $"{cells / Routes:N0}", $"{times[0] / Routes:N2}", $"{times[1] / Routes:N2}", $"{times[1] / times[0]:N2}", $"{garbage}");
        }
    }
}

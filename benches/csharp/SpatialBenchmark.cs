#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A frame of a survivor game: 10,000 objects move on 200×200 units, and 1,000 circles are queried.</summary>
    internal static class SpatialBenchmark
    {
        private const int Objects = 10_000;
        private const int Queries = 1_000;
        private const int Frames = 16;

        public static void Run()
        {
            Vector3[][] frames = MakeFrames();
            Harness.Header("Radius", "Form", "µs a frame", "× sets in cells of 1", "× sets in their best cells");
            foreach (float radius in new[] { 2f, 5f })
            {
                Compare(frames, radius);
            }
        }

        private static void Compare(Vector3[][] frames, float radius)
        {
            using var byId = new SpatialIndex(GridPlane.XY);
            using var byObject = new SpatialIndex<Enemy>(GridPlane.XY);
            Enemy[] enemies = Enumerable.Range(0, Objects).Select(id => new Enemy { Id = id }).ToArray();
            int[] ids = Enumerable.Range(0, Objects).ToArray();
            var foundIds = new List<int>();
            var found = new List<Enemy>();
            var queries = new SpatialQuery[Queries];
            int[] ends = new int[Queries];

            void Batched<T>(SpatialIndexBase<T> index, T[] items, Vector3[] positions, List<T> results)
            {
                index.Set(items, positions);
                for (int i = 0; i < Queries; i++)
                {
                    queries[i] = SpatialQuery.Circle(positions[i], radius);
                }

                index.Query(queries, results, ends);
            }

            void Singly(Vector3[] positions)
            {
                byId.Set(ids, positions);
                for (int i = 0, end = 0; i < Queries; i++)
                {
                    byId.QueryCircle(positions[i], radius, foundIds);
                    ends[i] = end += foundIds.Count;
                }
            }

            Action<Vector3[]> Sets(float cellSize)
            {
                var sets = new DictionaryOfSets(cellSize, Objects);
                return positions =>
                {
                    for (int i = 0; i < Objects; i++)
                    {
                        sets.Move(enemies[i], positions[i]);
                    }

                    found.Clear();
                    for (int i = 0; i < Queries; i++)
                    {
                        sets.AddInCircle(positions[i], radius, found);
                        ends[i] = found.Count;
                    }
                };
            }

            var ours = new (string Name, Action<Vector3[]> Play)[]
            {
                ("Ids, one batch", positions => Batched(byId, ids, positions, foundIds)),
                ("Objects, one batch", positions => Batched(byObject, enemies, positions, found)),
                ("Ids, a call for each query", Singly),
            };
            Action<Vector3[]>[] baselines = new[] { 1, radius, 2 * radius, 3 * radius }.Select(Sets).ToArray();
            Action<Vector3[]>[] contenders = ours.Select(form => form.Play).Concat(baselines).ToArray();

            foreach (Vector3[] positions in frames)
            {
                baselines[0](positions);
                int[] rightEnds = ends.ToArray();
                int[] rightIds = found.Select(enemy => enemy.Id).OrderBy(id => id).ToArray();
                foreach (Action<Vector3[]> play in contenders)
                {
                    found.Clear();
                    play(positions);
                    IEnumerable<int> answer = found.Count > 0 ? found.Select(enemy => enemy.Id) : foundIds;
                    Harness.Require(ends.SequenceEqual(rightEnds), "as many objects in each circle");

                    // Single queries leave only their last answer behind.
                    Harness.Require(play == ours[2].Play || answer.OrderBy(id => id).SequenceEqual(rightIds), "the same objects");
                }
            }

            double[] times = Harness.Microseconds(contenders.Select(play => ToAndFro(frames, play)).ToArray());
            double[] theirs = times.Skip(ours.Length).ToArray();
            for (int i = 0; i < ours.Length; i++)
            {
                Harness.Row($"{radius}", ours[i].Name, $"{times[i]:N0}", $"{theirs[0] / times[i]:N1}", $"{theirs.Min() / times[i]:N1}");
            }
        }

        /// <summary>Plays the next frame at each call, turning at the ends so that no object jumps.</summary>
        private static Action ToAndFro(Vector3[][] frames, Action<Vector3[]> play)
        {
            int turn = 0;
            return () => play(frames[Math.Abs((turn++ % (2 * (Frames - 1))) - (Frames - 1))]);
        }

        /// <summary>Sixteenths of a unit square without rounding, so every runtime agrees on who is inside a circle.</summary>
        private static Vector3[][] MakeFrames()
        {
            var random = new System.Random(1);
            float Sixteenths(int most) => random.Next(-most, most + 1) / 16f;
            var paths = Enumerable.Range(0, Objects).Select(_ => (X: Sixteenths(1600), Y: Sixteenths(1600), Dx: Sixteenths(2), Dy: Sixteenths(2))).ToArray();
            return Enumerable.Range(0, Frames)
                .Select(time => paths.Select(path => new Vector3(path.X + (path.Dx * time), path.Y + (path.Dy * time))).ToArray())
                .ToArray();
        }
    }
}

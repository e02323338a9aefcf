#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>One shape, as a <see cref="NavGrid"/> and in plain C#, with the arguments that calls take on it.</summary>
    internal sealed class CornerScene : IDisposable
    {
        public const int Count = 10_000;

        public static readonly (string Name, Func<CornerScene> Make)[] Shapes =
        {
            ("21²", () => new CornerScene(21, 21, Scattered)),
            ("512²", () => new CornerScene(512, 512, Scattered)),
            ("4096²", () => new CornerScene(4096, 4096, Scattered)),
            ("1×30,000", () => new CornerScene(1, 30_000, (x, z, _) => 1)),
            ("Spiral, 512²", () => new CornerScene(512, 512, Spiral)),
            ("Checkers, 512²", () => new CornerScene(512, 512, (x, z, _) => 1 + ((x + z) % 2))),
            ("Islands, 2048²", () => new CornerScene(2048, 2048, (x, z, _) => x % 510 < 8 && z % 510 < 8 ? 1 : 0)),
            ("Ten navigators, 512²", () => new CornerScene(512, 512, Scattered, navigators: 10)),
            ("One point, 512²", () => new CornerScene(512, 512, Scattered, spread: 1)),
        };

        private CornerScene(int width, int height, Func<int, int, System.Random, int> state, int navigators = 1, int spread = Count)
        {
            var random = new System.Random(1);
            Vector3Int At(int index) => new Vector3Int(index % width, 0, index / width);
            Area = new BoundsInt(0, 0, 0, width, 1, height);
            States = Enumerable.Range(0, width * height).Select(index => state(index % width, index / width, random)).ToArray();
            Maps = new[] { Array.ConvertAll(States, it => it == 0 ? 0 : 3 - it), States };
            Costs = Array.ConvertAll(Maps, map => Array.ConvertAll(map, _ => random.Next(1, 10)));
            int[] open = Enumerable.Range(0, States.Length).Where(index => States[index] == 1).ToArray();
            Vector3Int[] picked = Enumerable.Range(0, spread).Select(_ => At(open[random.Next(open.Length)])).ToArray();
            Many = Enumerable.Range(0, Count).Select(i => picked[i % spread]).ToArray();
            Middle = At(open.First(index => index >= (height / 2 * width) + (width / 2)));
            Goal = At(open[^1]);
            Occupied = Many.Take(20).Where(cell => cell != Goal).ToHashSet();
            Goals = Many.Where(cell => cell.z > height / 2).Append(Goal).ToHashSet();
            Edges = Array.ConvertAll(Many, cell => new CellEdge(cell, cell + Vector3Int.right));
            Positions = Array.ConvertAll(Many, cell => new Vector3(cell.x + 0.5f, 0, cell.z + 0.5f));
            Placements = Many.Distinct().Select((cell, id) => new Placement(id, new Footprint(1, 1), cell)).ToArray();
            (BoxStates, Plain) = (new CellState[States.Length], new PlainGrid(width, height));
            Plain.Load(States);
            Grid.Load(Area, States);
            Spare.Load(Area, States);
            Navigators = Enumerable.Range(0, navigators).Select(_ => new Navigator(Grid)).ToArray();
        }

        public NavGrid Grid { get; } = new NavGrid(GridPlane.XZ);

        /// <summary>Takes the edits that would change what later calls search.</summary>
        public NavGrid Spare { get; } = new NavGrid(GridPlane.XZ);

        public PlainGrid Plain { get; }
        public Navigator[] Navigators { get; }
        public Navigator Walker => Navigators[0];
        public MovementRange Range { get; } = new MovementRange();
        public FlowField Field { get; } = new FlowField();
        public SpatialIndex Index { get; } = new SpatialIndex(GridPlane.XZ);
        public BoundsInt Area { get; }
        public int[] States { get; }
        public int[][] Maps { get; }
        public int[][] Costs { get; }
        public CellState[] BoxStates { get; }
        public Vector3Int Middle { get; }
        public Vector3Int Goal { get; }
        public Vector3Int[] Many { get; }
        public HashSet<Vector3Int> Occupied { get; }
        public HashSet<Vector3Int> Goals { get; }
        public CellEdge[] Edges { get; }
        public Vector3[] Positions { get; }
        public Placement[] Placements { get; }
        public byte[] Saved { get; set; } = Array.Empty<byte>();

        public void Dispose()
        {
            foreach (NativeObject owned in Navigators.Concat(new NativeObject[] { Grid, Spare, Range, Field, Index }))
            {
                owned.Dispose();
            }
        }

        /// <summary>A fifth is blocked, but not so near the diagonal that it could shut a route's end in.</summary>
        private static int Scattered(int x, int z, System.Random random) => random.Next(5) > 0 || (Math.Abs(x - z) < 2 && x % 16 != 8) ? 1 : 2;

        private static int Spiral(int x, int z, System.Random random)
        {
            int ring = Math.Min(Math.Min(x, z), 511 - Math.Max(x, z));
            return (ring % 2 == 0) != (x == ring && z == ring + 1) ? 1 : 2;
        }
    }
}

#nullable enable
using System;
using System.Linq;
using UnityEngine;

namespace Gridwright.Stress
{
    /// <summary>One of each native object. Its cells, its furniture and its crowd each have two states, one edit apart.</summary>
    internal sealed class Scene : IDisposable
    {
        public const int Side = 12;
        public const int WaysToFlip = 3;

        public static readonly BoundsInt Area = new BoundsInt(0, 0, 0, Side, 1, Side);
        public static readonly Vector3Int Start = new Vector3Int(0, 0, 3);
        public static readonly Vector3Int Goal = new Vector3Int(Side - 1, 0, 3);
        public static readonly int[] Ids = Enumerable.Range(0, 2 * Side).ToArray();

        private static readonly CellState[][] Maps = { WallWithGap(4, 0), WallWithGap(8, Side - 1) };
        private static readonly Placement[] Furniture = Ids.Select(Rug).ToArray();
        private static readonly Vector3[][] Crowds = { Queue(0.5f), Queue(0.125f) };
        private static readonly byte[][] Saves = { SaveOf(0), SaveOf(1) };

        private readonly GridSnapshot[] snapshots = Array.ConvertAll(Saves, SnapshotOf);
        private volatile bool isDoomed;
        private int flips;

        public Scene()
        {
            Grid.Load(Area, Maps[0]);
            Walker = new Navigator(Grid);
            Giant = new Navigator(Grid, new MovementRules { Size = new Vector2Int(2, 2) });
            Search = Walker.StartSearch(Start, Goal);
            Index.Set(Ids, Crowds[0]);
        }

        public NavGrid Grid { get; } = new NavGrid(GridPlane.XZ);

        public Navigator Walker { get; }

        public Navigator Giant { get; }

        public PathSearch Search { get; }

        public MovementRange Range { get; } = new MovementRange();

        public FlowField Field { get; } = new FlowField();

        /// <summary>The second state, which restores and new grids read at once.</summary>
        public GridSnapshot Snapshot => snapshots[1];

        public SpatialIndex Index { get; } = new SpatialIndex(GridPlane.XZ);

        /// <summary>Whether any of its objects may have been disposed.</summary>
        public bool IsDoomed => isDoomed;

        /// <summary>Goes to the other state, by edits, a restore and a paste in turn. One thread at a time may do so.</summary>
        public void Flip() => Flip(way: flips % WaysToFlip);

        public void Flip(int way)
        {
            int state = ++flips % 2;
            if (way == 0)
            {
                Edit(Grid, state);
            }
            else if (way == 1)
            {
                Grid.Restore(snapshots[state]);
            }
            else
            {
                Grid.Paste(Saves[state]);
            }

            Index.Set(Ids, Crowds[state]);
        }

        public void Dispose() => Abandon(new System.Random(0), disposedInFour: 4);

        /// <summary>Disposes some of the objects, in any order, and leaves the rest to the garbage collector.</summary>
        public void Abandon(System.Random random, int disposedInFour)
        {
            isDoomed = true;
            NativeObject[] all = { Grid, Walker, Giant, Search, Range, Field, Index, snapshots[0], snapshots[1] };
            foreach (NativeObject chosen in all.OrderBy(_ => random.Next()).Where(_ => random.Next(4) < disposedInFour))
            {
                chosen.Dispose();
            }
        }

        private static void Edit(NavGrid grid, int state)
        {
            grid.Load(Area, Maps[state]);
            if (state == 1)
            {
                grid.Place(Furniture);
            }
            else
            {
                grid.RemoveObjects(Ids);
            }
        }

        private static byte[] SaveOf(int state)
        {
            using var grid = new NavGrid(GridPlane.XZ);
            Edit(grid, state);
            return grid.Save();
        }

        private static GridSnapshot SnapshotOf(byte[] save)
        {
            using NavGrid grid = NavGrid.FromSave(save);
            return grid.Snapshot();
        }

        private static CellState[] WallWithGap(int x, int gap) =>
            Enumerable.Range(0, Side * Side).Select(n => n % Side == x && n / Side != gap ? CellState.Blocked : CellState.Open).ToArray();

        private static Placement Rug(int id) =>
            new Placement(id, new Footprint(new[] { new Vector2Int(id % Side, 0) }), new Vector3Int(0, 0, id / Side));

        private static Vector3[] Queue(float spacing) => Ids.Select(id => new Vector3(id * spacing, 0, 0)).ToArray();
    }
}

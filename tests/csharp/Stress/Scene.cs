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

        public static readonly BoundsInt Area = new BoundsInt(0, 0, 0, Side, 1, Side);
        public static readonly Vector3Int Start = new Vector3Int(0, 0, 3);
        public static readonly Vector3Int Goal = new Vector3Int(Side - 1, 0, 3);
        public static readonly int[] Ids = Enumerable.Range(0, 2 * Side).ToArray();

        private static readonly CellState[][] Maps = { WallWithGap(4, 0), WallWithGap(8, Side - 1) };
        private static readonly Placement[] Furniture = Ids.Select(Rug).ToArray();
        private static readonly Vector3[][] Crowds = { Queue(0.5f), Queue(0.125f) };

        private volatile bool isDoomed;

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

        public SpatialIndex Index { get; } = new SpatialIndex(GridPlane.XZ);

        /// <summary>Whether any of its objects may have been disposed.</summary>
        public bool IsDoomed => isDoomed;

        private int State { get; set; }

        /// <summary>Goes to the other state. One thread at a time may do so.</summary>
        public void Flip()
        {
            State ^= 1;
            Grid.Load(Area, Maps[State]);
            Index.Set(Ids, Crowds[State]);
            if (State == 1)
            {
                Grid.Place(Furniture);
            }
            else
            {
                Grid.RemoveObjects(Ids);
            }
        }

        public void Dispose() => Abandon(new System.Random(0), disposedInFour: 4);

        /// <summary>Disposes some of the objects, in any order, and leaves the rest to the garbage collector.</summary>
        public void Abandon(System.Random random, int disposedInFour)
        {
            isDoomed = true;
            NativeObject[] all = { Grid, Walker, Giant, Search, Range, Field, Index };
            foreach (NativeObject chosen in all.OrderBy(_ => random.Next()).Where(_ => random.Next(4) < disposedInFour))
            {
                chosen.Dispose();
            }
        }

        private static CellState[] WallWithGap(int x, int gap) =>
            Enumerable.Range(0, Side * Side).Select(n => n % Side == x && n / Side != gap ? CellState.Blocked : CellState.Open).ToArray();

        private static Placement Rug(int id) =>
            new Placement(id, new Footprint(new[] { new Vector2Int(id % Side, 0) }), new Vector3Int(0, 0, id / Side));

        private static Vector3[] Queue(float spacing) => Ids.Select(id => new Vector3(id * spacing, 0, 0)).ToArray();
    }
}

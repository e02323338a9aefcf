#nullable enable
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A square map with a fifth of its cells blocked. Maps of all sizes agree around the origin, which is open.</summary>
    internal sealed class ScatteredMap
    {
        private readonly CellState[] states;
        private readonly int side;

        public ScatteredMap(int side)
        {
            this.side = side;
            states = new CellState[side * side];
            for (int i = 0; i < states.Length; i++)
            {
                uint hash = unchecked((uint)(((i % side) - (side / 2)) * 73_856_093) ^ (uint)(((i / side) - (side / 2)) * 19_349_663));
                states[i] = unchecked((hash ^ (hash >> 15)) * 2_654_435_761) > uint.MaxValue / 5 * 4 ? CellState.Blocked : CellState.Open;
            }
        }

        public bool IsOpen(Vector3Int cell)
        {
            int x = cell.x + (side / 2), z = cell.z + (side / 2);
            return (uint)x < side && (uint)z < side && states[(z * side) + x] == CellState.Open;
        }

        public NavGrid ToGrid()
        {
            var grid = new NavGrid(GridPlane.XZ);
            grid.Load(new BoundsInt(-side / 2, 0, -side / 2, side, 1, side), states);
            return grid;
        }
    }
}

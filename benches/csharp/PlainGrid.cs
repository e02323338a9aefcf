#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>A 4-way grid as a careful C# programmer writes it: flat arrays, stamped marks, a binary heap and no garbage.</summary>
    internal sealed class PlainGrid
    {
        private readonly int width;
        private readonly int height;
        private readonly byte[] states;
        private readonly int[] costs;
        private readonly (int Stamp, int Steps, int Parent)[] nodes;
        private readonly List<(long Key, int Index)> heap = new List<(long, int)>();
        private readonly int[] queue;
        private readonly int[] offsets;
        private int stamp;

        public PlainGrid(int width, int height)
        {
            (this.width, this.height) = (width, height);
            int length = (width + 2) * (height + 2);
            (states, costs, nodes, queue) = (new byte[length], new int[length], new (int, int, int)[length], new int[length]);
            offsets = new[] { 1, -1, width + 2, -width - 2 };
        }

        public void Load(int[] values) => ForEachRow((first, place) =>
        {
            for (int x = 0; x < width; x++)
            {
                states[first + x] = (byte)values[place + x];
            }
        });

        public void LoadCosts(int[] values) => ForEachRow((first, place) =>
        {
            for (int x = 0; x < width; x++)
            {
                costs[first + x] = values[place + x];
            }
        });

        public void Read(CellState[] values) => ForEachRow((first, place) =>
        {
            for (int x = 0; x < width; x++)
            {
                values[place + x] = (CellState)states[first + x];
            }
        });

        public void Read(Vector3Int[] cells, CellState[] values)
        {
            for (int i = 0; i < cells.Length; i++)
            {
                values[i] = StateAt(cells[i]);
            }
        }

        public void Set(ReadOnlySpan<Vector3Int> cells, CellState state)
        {
            foreach (Vector3Int cell in cells)
            {
                states[Contains(cell) ? IndexOf(cell) : throw new ArgumentException("A cell is outside.")] = (byte)state;
            }
        }

        /// <summary>A*, to the goal or else to the cell nearest it. It gives the steps, or -1 short of the goal.</summary>
        public int FindPath(Vector3Int from, Vector3Int to, List<Vector3Int> path, HashSet<Vector3Int>? occupied = null)
        {
            (int Left, int Index) best = (int.MaxValue, IndexOf(from));
            nodes[best.Index] = (++stamp, 0, -1);
            heap.Clear();
            Push(0, best.Index);
            while (heap.Count > 0 && best.Left > 0)
            {
                int index = Pop(), steps = nodes[index].Steps + 1, left = Distance(CellAt(index), to);
                best = left < best.Left ? (left, index) : best;
                foreach (int offset in offsets)
                {
                    int next = index + offset;
                    if (states[next] == 1 && (nodes[next].Stamp != stamp || steps < nodes[next].Steps) && occupied?.Contains(CellAt(next)) != true)
                    {
                        nodes[next] = (stamp, steps, index);
                        Push(((long)(steps + Distance(CellAt(next), to)) << 32) - steps, next);
                    }
                }
            }

            path.Clear();
            for (int index = best.Index; index >= 0; index = nodes[index].Parent)
            {
                path.Add(CellAt(index));
            }

            path.Reverse();
            return best.Left == 0 ? path.Count - 1 : -1;
        }

        /// <summary>Breadth first, for so many steps or to the first of some goals. It gives the number of cells reached.</summary>
        public int Flood(Vector3Int from, int budget = int.MaxValue, List<Vector3Int>? cells = null, HashSet<Vector3Int>? goals = null)
        {
            int count = 1;
            nodes[queue[0] = IndexOf(from)] = (++stamp, 0, -1);
            cells?.Clear();
            for (int head = 0; head < count && goals?.Contains(CellAt(queue[head])) != true; head++)
            {
                int index = queue[head], steps = nodes[index].Steps + 1;
                cells?.Add(CellAt(index));
                foreach (int offset in offsets)
                {
                    if (states[index + offset] == 1 && nodes[index + offset].Stamp != stamp && steps <= budget)
                    {
                        nodes[queue[count++] = index + offset] = (stamp, steps, index);
                    }
                }
            }

            return count;
        }

        /// <summary>Looks at ever wider diamonds.</summary>
        public Vector3Int NearestOpen(Vector3Int cell)
        {
            for (int radius = 0; ; radius++)
            {
                for (int z = Math.Max(-radius, -cell.z); z <= Math.Min(radius, height - 1 - cell.z); z++)
                {
                    int x = radius - Math.Abs(z);
                    Vector3Int left = new Vector3Int(cell.x - x, 0, cell.z + z), right = new Vector3Int(cell.x + x, 0, cell.z + z);
                    if (StateAt(left) == CellState.Open || StateAt(right) == CellState.Open)
                    {
                        return StateAt(left) == CellState.Open ? left : right;
                    }
                }
            }
        }

        private static int Distance(Vector3Int a, Vector3Int b) => Math.Abs(a.x - b.x) + Math.Abs(a.z - b.z);

        private bool Contains(Vector3Int cell) => (uint)cell.x < (uint)width && (uint)cell.z < (uint)height;

        private CellState StateAt(Vector3Int cell) => Contains(cell) ? (CellState)states[IndexOf(cell)] : CellState.Unregistered;

        private int IndexOf(Vector3Int cell) => ((cell.z + 1) * (width + 2)) + cell.x + 1;

        private Vector3Int CellAt(int index) => new Vector3Int((index % (width + 2)) - 1, 0, (index / (width + 2)) - 1);

        private void ForEachRow(Action<int, int> visit)
        {
            for (int z = 0; z < height; z++)
            {
                visit(((z + 1) * (width + 2)) + 1, z * width);
            }
        }

        private void Push(long key, int index)
        {
            int place = heap.Count;
            heap.Add(default);
            for (; place > 0 && heap[(place - 1) / 2].Key > key; place = (place - 1) / 2)
            {
                heap[place] = heap[(place - 1) / 2];
            }

            heap[place] = (key, index);
        }

        private int Pop()
        {
            (int first, int place, int last) = (heap[0].Index, 0, heap.Count - 1);
            for (int child = 1; child < last; child = (2 * place) + 1)
            {
                child += child + 1 < last && heap[child + 1].Key < heap[child].Key ? 1 : 0;
                if (heap[child].Key >= heap[last].Key)
                {
                    break;
                }

                (heap[place], place) = (heap[child], child);
            }

            heap[place] = heap[last];
            heap.RemoveAt(last);
            return first;
        }
    }
}

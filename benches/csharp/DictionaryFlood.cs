#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>
    /// A 4-way range as a careful C# programmer writes it: breadth first, with each cell's steps and parent in one dictionary
    /// entry, and no garbage. It handles no cell costs, which spares it a heap.
    /// </summary>
    internal sealed class DictionaryFlood
    {
        private static readonly Vector3Int[] Directions = { Vector3Int.right, Vector3Int.left, Vector3Int.forward, Vector3Int.back };

        public Dictionary<Vector3Int, (int Steps, Vector3Int Parent)> Reached { get; } = new Dictionary<Vector3Int, (int, Vector3Int)>();

        /// <summary>The cells, nearest first. It is also the queue.</summary>
        public List<Vector3Int> Cells { get; } = new List<Vector3Int>();

        public void Run(ScatteredMap map, Vector3Int start, int budget)
        {
            Reached.Clear();
            Cells.Clear();
            Reached.Add(start, (0, start));
            Cells.Add(start);
            for (int steps = 1, head = 0; steps <= budget && head < Cells.Count; steps++)
            {
                for (int end = Cells.Count; head < end; head++)
                {
                    Vector3Int cell = Cells[head];
                    foreach (Vector3Int direction in Directions)
                    {
                        Vector3Int next = cell + direction;
                        if (map.IsOpen(next) && Reached.TryAdd(next, (steps, cell)))
                        {
                            Cells.Add(next);
                        }
                    }
                }
            }
        }
    }
}

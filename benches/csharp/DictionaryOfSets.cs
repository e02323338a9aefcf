#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>The object grid that games write, at its best: integer keys, no garbage, and no work for a move within a cell.</summary>
    internal sealed class DictionaryOfSets
    {
        private readonly Dictionary<int, HashSet<Enemy>> cells = new Dictionary<int, HashSet<Enemy>>();
        private readonly float cellSize;
        private readonly int[] keyOf;

        public DictionaryOfSets(float cellSize, int enemyCount)
        {
            this.cellSize = cellSize;
            keyOf = new int[enemyCount];
            Array.Fill(keyOf, int.MinValue);
        }

        public void Move(Enemy enemy, Vector3 position)
        {
            enemy.Position = position;
            int key = Key(Cell(position.x), Cell(position.y));
            if (key == keyOf[enemy.Id])
            {
                return;
            }

            if (cells.TryGetValue(keyOf[enemy.Id], out HashSet<Enemy> left))
            {
                left.Remove(enemy);
            }

            if (!cells.TryGetValue(key, out HashSet<Enemy> entered))
            {
                cells[key] = entered = new HashSet<Enemy>();
            }

            entered.Add(enemy);
            keyOf[enemy.Id] = key;
        }

        public void AddInCircle(Vector3 centre, float radius, List<Enemy> found)
        {
            int left = Cell(centre.x - radius), right = Cell(centre.x + radius), top = Cell(centre.y + radius);
            for (int y = Cell(centre.y - radius); y <= top; y++)
            {
                for (int x = left; x <= right; x++)
                {
                    if (!cells.TryGetValue(Key(x, y), out HashSet<Enemy> cell))
                    {
                        continue;
                    }

                    foreach (Enemy enemy in cell)
                    {
                        float dx = enemy.Position.x - centre.x, dy = enemy.Position.y - centre.y;
                        if ((dx * dx) + (dy * dy) <= radius * radius)
                        {
                            found.Add(enemy);
                        }
                    }
                }
            }
        }

        private static int Key(int x, int y) => (y << 16) + x;

        private int Cell(float coordinate) => (int)Math.Floor(coordinate / cellSize);
    }

    internal sealed class Enemy
    {
        public int Id;
        public Vector3 Position;
    }
}

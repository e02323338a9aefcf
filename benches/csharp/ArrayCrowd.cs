#nullable enable
using System;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>
    /// Steering and separation as a careful C# programmer writes them: flat arrays, a counting sort and a precomputed field.
    /// It knows the arena's bounds, checks nothing, and has no rule for ties or for agents on one spot.
    /// </summary>
    internal sealed class ArrayCrowd
    {
        private const int ColumnsPerRadius = 2;

        private readonly Heading[] field;
        private readonly int side, cap, columns;
        private readonly float radius;
        private readonly int[] starts, bins, owners;
        private readonly Vector2[] sorted;
        private readonly int[] near;
        private readonly float[] squares;

        public ArrayCrowd(Heading[] field, int side, int count, float radius, int cap)
        {
            (this.field, this.side, this.radius, this.cap) = (field, side, radius, cap);
            int rows = (int)(side / radius) + 3;
            columns = rows * ColumnsPerRadius;
            starts = new int[(rows * columns) + 1];
            (bins, owners, near, squares, sorted) = (new int[count], new int[count], new int[count], new float[count], new Vector2[count]);
        }

        public void Steer(Vector3[] positions, Vector3[] directions)
        {
            for (int i = 0; i < positions.Length; i++)
            {
                float x = positions[i].x, y = positions[i].y;
                ref Heading heading = ref field[((int)y * side) + (int)x];
                float dx = heading.X, dy = heading.Y;
                if (heading.IsPoint)
                {
                    dx -= x;
                    dy -= y;
                    float scale = 1f / (float)Math.Sqrt((dx * dx) + (dy * dy));
                    dx *= scale;
                    dy *= scale;
                }

                directions[i].x = dx;
                directions[i].y = dy;
            }
        }

        public void Separate(Vector3[] positions, Vector3[] pushes)
        {
            Sort(positions);
            Vector2[] sorted = this.sorted;
            int[] starts = this.starts, near = this.near;
            float[] squares = this.squares;
            float reach = radius * radius, perRadius = 1f / radius;
            int columns = this.columns;
            for (int i = 0; i < sorted.Length; i++)
            {
                float x = sorted[i].x, y = sorted[i].y;
                int owner = owners[i], bin = bins[owner], count = 0;
                for (int row = bin - columns; row <= bin + columns; row += columns)
                {
                    for (int j = starts[row - ColumnsPerRadius], end = starts[row + ColumnsPerRadius + 1]; j < end; j++)
                    {
                        ref Vector2 other = ref sorted[j];
                        float dx = x - other.x, dy = y - other.y, square = (dx * dx) + (dy * dy);
                        if (square < reach && j != i)
                        {
                            squares[count] = square;
                            near[count++] = j;
                        }
                    }
                }

                for (; count > cap; count--)
                {
                    DropFarthest(count);
                }

                float pushX = 0, pushY = 0;
                for (int k = 0; k < count; k++)
                {
                    ref Vector2 other = ref sorted[near[k]];
                    float scale = (1f / (float)Math.Sqrt(squares[k])) - perRadius;
                    pushX += (x - other.x) * scale;
                    pushY += (y - other.y) * scale;
                }

                pushes[owner].x = pushX;
                pushes[owner].y = pushY;
            }
        }

        private void DropFarthest(int count)
        {
            float[] squares = this.squares;
            float most = squares[0];
            int farthest = 0;
            for (int k = 1; k < count; k++)
            {
                if (squares[k] > most)
                {
                    most = squares[k];
                    farthest = k;
                }
            }

            squares[farthest] = squares[count - 1];
            near[farthest] = near[count - 1];
        }

        private void Sort(Vector3[] positions)
        {
            int[] starts = this.starts, bins = this.bins;
            float rowsPerUnit = 1f / radius, columnsPerUnit = ColumnsPerRadius / radius;
            Array.Clear(starts, 0, starts.Length);
            for (int i = 0; i < positions.Length; i++)
            {
                int bin = (((int)(positions[i].y * rowsPerUnit) + 1) * columns) + (int)(positions[i].x * columnsPerUnit) + ColumnsPerRadius;
                bins[i] = bin;
                starts[bin]++;
            }

            for (int bin = 0, end = 0; bin < starts.Length; bin++)
            {
                starts[bin] = end += starts[bin];
            }

            for (int i = 0; i < positions.Length; i++)
            {
                int place = --starts[bins[i]];
                owners[place] = i;
                sorted[place].x = positions[i].x;
                sorted[place].y = positions[i].y;
            }
        }

        /// <summary>Where agents on one cell go: in a fixed direction, or towards a point.</summary>
        public struct Heading
        {
            public float X, Y;
            public bool IsPoint;
        }
    }
}

#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    /// <summary>A square of uneven costs that walls fold into one long corridor, so that a search across it expands most cells.</summary>
    internal sealed class Serpentine : IDisposable
    {
        private readonly int side;

        public Serpentine(int side)
        {
            this.side = side;
            Grid = OpenGrid(Area(0, 0, side, side));
            var random = new System.Random(side);
            Grid.SetCost(Within(Grid.Bounds).Where(_ => random.Next(2) == 0).ToArray(), 2);
            for (int z = 3; z < side - 1; z += 4)
            {
                Grid.SetBlocked(Area(z % 8 == 3 ? 0 : 2, z, side - 2, 1), true);
            }

            Walker = new Navigator(Grid);
        }

        public static Vector3Int Start => At(0, 0);

        /// <summary>A cell of the first wall, whose opening makes the route cheaper.</summary>
        public static Vector3Int Shortcut => At(0, 3);

        public Vector3Int Goal => At(0, side - 1);

        public NavGrid Grid { get; }

        public Navigator Walker { get; }

        /// <summary>Random ends, some of them in walls.</summary>
        public (List<Vector3Int> Starts, List<Vector3Int> Goals) Requests(int count)
        {
            var random = new System.Random(count);
            List<Vector3Int> Ends() => Enumerable.Range(0, count).Select(_ => At(random.Next(side), random.Next(side))).ToList();
            return (Ends(), Ends());
        }

        public void ToggleShortcut() => Grid.SetBlocked(Shortcut, Grid.IsOpen(Shortcut));

        /// <summary>Requires what a single call gives now.</summary>
        public void AssertRoute(Vector3Int from, Vector3Int to, PathResult result, IEnumerable<Vector3Int> path, PathOptions options = default)
        {
            var expected = new List<Vector3Int>();
            PathResult single = Walker.FindPath(from, to, expected, options);
            Assert.That((result.Outcome, result.Cost), Is.EqualTo((single.Outcome, single.Cost)));
            Assert.That(path.SequenceEqual(expected), $"The cells from {from} to {to} differ from a single call's.");
        }

        public void Dispose()
        {
            Walker.Dispose();
            Grid.Dispose();
        }
    }
}

#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Tests
{
    /// <summary>Short ways to write cells and maps on the XZ plane.</summary>
    internal static class Cells
    {
        public static Vector3Int At(int x, int z) => new Vector3Int(x, 0, z);

        public static BoundsInt Area(int x, int z, int width, int depth) => new BoundsInt(x, 0, z, width, 1, depth);

        public static List<Vector3Int> Route(params (int X, int Z)[] cells) => cells.Select(cell => At(cell.X, cell.Z)).ToList();

        public static IEnumerable<Vector3Int> Within(BoundsInt area) =>
            from z in Enumerable.Range(area.zMin, area.size.z)
            from x in Enumerable.Range(area.xMin, area.size.x)
            select At(x, z);

        public static NavGrid OpenGrid(BoundsInt area)
        {
            var grid = new NavGrid(GridPlane.XZ);
            grid.Register(area);
            return grid;
        }

        public static NavGrid GridOf(IEnumerable<Vector3Int> open)
        {
            var grid = new NavGrid(GridPlane.XZ);
            grid.Register(open.ToArray());
            return grid;
        }
    }

    /// <summary>A set of open cells with a start and a goal.</summary>
    internal sealed class Map
    {
        private Map(IEnumerable<Vector3Int> open, Vector3Int start, Vector3Int goal)
        {
            Open = new HashSet<Vector3Int>(open);
            Start = start;
            Goal = goal;
        }

        public HashSet<Vector3Int> Open { get; }
        public Vector3Int Start { get; }
        public Vector3Int Goal { get; }
        public Dictionary<Vector3Int, int> Costs { get; } = new Dictionary<Vector3Int, int>();
        public Dictionary<Vector3Int, int> Zones { get; } = new Dictionary<Vector3Int, int>();
        public List<Vector3Int> Occupied { get; } = new List<Vector3Int>();

        public int CostOf(Vector3Int cell) => Costs.GetValueOrDefault(cell, 1);

        public int ZoneOf(Vector3Int cell) => Zones.GetValueOrDefault(cell, 1);

        /// <summary>Reads rows separated by <c>/</c>, where <c>#</c> is closed, <c>S</c> the start and <c>G</c> the goal.</summary>
        public static Map Drawn(string picture)
        {
            var symbols = picture.Split('/')
                .SelectMany((row, z) => row.Select((symbol, x) => (symbol, cell: Cells.At(x, z))))
                .ToLookup(entry => entry.symbol, entry => entry.cell);
            return new Map(".SG".SelectMany(symbol => symbols[symbol]), symbols['S'].Single(), symbols['G'].Single());
        }

        /// <summary>Up to 30 by 30 cells near the origin, up to 45% closed. Either end may be closed.</summary>
        public static Map Random(int seed)
        {
            var random = new System.Random(seed);
            BoundsInt area = Cells.Area(random.Next(-40, 10), random.Next(-40, 10), random.Next(1, 31), random.Next(1, 31));
            Vector3Int[] cells = Cells.Within(area).ToArray();
            int closedPercent = random.Next(46);
            return new Map(
                cells.Where(_ => random.Next(100) >= closedPercent),
                cells[random.Next(cells.Length)],
                cells[random.Next(cells.Length)]);
        }
    }
}

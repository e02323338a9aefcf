#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    public sealed unsafe partial class NavGrid
    {
        /// <summary>Puts a wall on the edge between two cells, or removes it. A wall goes when both of its cells have been unregistered.</summary>
        /// <exception cref="ArgumentException">The cells are not side by side; or, for a wall, neither is registered or one placed object covers both.</exception>
        public void SetWall(Vector3Int cell, Vector3Int neighbour, WallKind kind)
        {
            var edge = new CellEdge(cell, neighbour);
            SetWalls(new ReadOnlySpan<CellEdge>(&edge, 1), kind);
        }

        /// <summary>As <see cref="SetWall"/> for every edge, or for none if one is refused.</summary>
        public void SetWalls(ReadOnlySpan<CellEdge> edges, WallKind kind)
        {
            fixed (CellEdge* first = edges)
            {
                Check(NativeMethods.gw_grid_set_walls(Handle, (gw_edge*)first, (nuint)edges.Length, (uint)kind));
            }
        }

        /// <inheritdoc cref="SetWalls(ReadOnlySpan{CellEdge}, WallKind)"/>
        public void SetWalls(List<CellEdge> edges, WallKind kind) => SetWalls(ResultBuffer<CellEdge>.For(edges, nameof(edges)).Hold(edges), kind);

        /// <summary>What stands between two cells, inside <see cref="Bounds"/> or not.</summary>
        /// <exception cref="ArgumentException">The cells are not side by side.</exception>
        public WallKind GetWall(Vector3Int cell, Vector3Int neighbour)
        {
            var edge = new CellEdge(cell, neighbour);
            uint kind;
            Check(NativeMethods.gw_grid_read_walls(Handle, (gw_edge*)&edge, 1, &kind));
            return (WallKind)kind;
        }

        /// <summary>Reads what stands on each edge in one call.</summary>
        /// <exception cref="ArgumentException">The two spans differ in length, or an edge's cells are not side by side.</exception>
        public void ReadWalls(ReadOnlySpan<CellEdge> edges, Span<WallKind> kinds)
        {
            if (edges.Length != kinds.Length)
            {
                throw new ArgumentException($"There are {kinds.Length} places for {edges.Length} edges; pass exactly one for each edge.", nameof(kinds));
            }

            fixed (CellEdge* firstEdge = edges)
            fixed (WallKind* first = kinds)
            {
                Check(NativeMethods.gw_grid_read_walls(Handle, (gw_edge*)firstEdge, (nuint)edges.Length, (uint*)first));
            }
        }
    }
}

#nullable enable
using System;
using UnityEngine;

namespace Gridwright
{
    /// <summary>The edge between two cells that are side by side. Their order does not matter, to a call or to equality.</summary>
    public readonly struct CellEdge : IEquatable<CellEdge>
    {
        private readonly Vector3Int cell;
        private readonly Vector3Int neighbour;

        /// <summary>Names an edge. The call that takes it checks that the cells are side by side.</summary>
        public CellEdge(Vector3Int cell, Vector3Int neighbour)
        {
            this.cell = cell;
            this.neighbour = neighbour;
        }

        /// <summary>The cell on one side.</summary>
        public Vector3Int Cell => cell;

        /// <summary>The cell on the other.</summary>
        public Vector3Int Neighbour => neighbour;

        /// <summary>Whether both name the same two cells.</summary>
        public static bool operator ==(CellEdge left, CellEdge right) => left.Equals(right);

        /// <summary>Whether they name different cells.</summary>
        public static bool operator !=(CellEdge left, CellEdge right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(CellEdge other) =>
            (cell == other.cell && neighbour == other.neighbour) || (cell == other.neighbour && neighbour == other.cell);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is CellEdge other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (cell + neighbour).GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => $"{cell} | {neighbour}";
    }
}

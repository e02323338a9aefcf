#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>A unit that follows a route, one cell at a time.</summary>
    public sealed class Walker
    {
        /// <summary>The cell that it stands on.</summary>
        public Vector2Int Cell { get; set; }

        /// <summary>The cells still to enter. Queries with <see cref="PathOptions.OmitStart"/> write straight into it.</summary>
        public List<Vector2Int> Route { get; } = new List<Vector2Int>();

        /// <summary>Enters the next cell, and tells whether there was one.</summary>
        public bool Step()
        {
            if (Route.Count == 0)
            {
                return false;
            }

            Cell = Route[0];
            Route.RemoveAt(0);
            return true;
        }
    }
}

#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Routes over a cheap road and a dear swamp, beside a garden in a zone of its own.</summary>
    public sealed class Countryside : IDisposable
    {
        /// <summary>The cost of entering each kind of cell.</summary>
        public const int Road = 2, Grass = 10, Swamp = 50;

        /// <summary>The zone that no step enters or leaves.</summary>
        public const int Garden = 2;

        private readonly Navigator navigator;

        /// <summary>Creates the map.</summary>
        public Countryside()
        {
            var all = new RectInt(-10, -8, 21, 17);
            Map.Register(all);
            Map.SetCost(all, Grass);
            Map.SetCost(new RectInt(-3, -5, 7, 9), Swamp);
            Map.SetCost(new RectInt(-10, 5, 21, 1), Road);
            Map.SetZone(new RectInt(6, -8, 5, 5), Garden);

            // With a weight of 1, a step costs exactly what the entered cell does.
            navigator = new Navigator(Map, new MovementRules { StraightWeight = 1 });
        }

        /// <summary>The map.</summary>
        public NavGrid Map { get; } = new NavGrid(GridPlane.XY);

        /// <summary>The last route, without its start.</summary>
        public List<Vector2Int> Route { get; } = new List<Vector2Int>();

        /// <summary>Finds a cheapest route, and describes it.</summary>
        public string Plan(Vector2Int from, Vector2Int to)
        {
            PathResult result = navigator.FindPath(from, to, Route, new PathOptions { OmitStart = true });
            return !result.Found ? $"No route: {result.Outcome}"
                : Route.Count == 0 ? "Already there"
                : $"Cost {result.Cost}: {string.Join(" -> ", Route.Select(cell => $"({cell.x},{cell.y})"))}";
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            navigator.Dispose();
            Map.Dispose();
        }
    }
}

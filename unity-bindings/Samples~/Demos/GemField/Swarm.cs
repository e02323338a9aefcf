#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Enemies that pour from one spot and chase the player round walls, without heaping up.</summary>
    public sealed class Swarm : IDisposable
    {
        private const int Count = 150;

        // The whole swarm leans on its middle, and it takes many neighbours to hold that up.
        private const int Neighbours = 48;
        private const float Speed = 0.15f, Spacing = 1.5f, Shove = 0.1f;

        // Cell centres lie on whole numbers, where the stage draws them.
        private readonly CellLayout layout = new CellLayout(GridPlane.XY, 1f, new Vector3(-0.5f, -0.5f));
        private readonly SpatialIndex index = new SpatialIndex(GridPlane.XY);
        private readonly FlowField field = new FlowField();
        private readonly Navigator navigator;
        private readonly int[] ids = Enumerable.Range(0, Count).ToArray();
        private readonly Vector3[] positions = Enumerable.Repeat(new Vector3(13, 0), Count).ToArray();
        private readonly Vector3[] steps = new Vector3[Count];
        private readonly Vector3[] pushes = new Vector3[Count];
        private readonly Vector3Int[] goal = new Vector3Int[1];

        /// <summary>Builds an arena with two walls.</summary>
        public Swarm()
        {
            Arena.Register(new BoundsInt(-15, -10, 0, 31, 21, 1));
            Arena.SetBlocked(new BoundsInt(8, -6, 0, 1, 17, 1), true);
            Arena.SetBlocked(new BoundsInt(-4, -10, 0, 1, 12, 1), true);
            navigator = new Navigator(Arena, new MovementRules { Diagonals = Diagonals.NoCornerCutting });
        }

        /// <summary>The ground that the enemies walk on.</summary>
        public NavGrid Arena { get; } = new NavGrid(GridPlane.XY);

        /// <summary>Where the enemies are.</summary>
        public IReadOnlyList<Vector3> Positions => positions;

        /// <summary>Moves every enemy one step towards the player, and away from the others.</summary>
        public void Chase(Vector2 player)
        {
            navigator.TryFindNearestOpen(layout.WorldToCell(player), out Vector3Int cell);
            if (cell != goal[0] || field.IsOutdated)
            {
                goal[0] = cell;
                navigator.BuildFlowField(goal, field);
            }

            field.Steer(layout, positions, steps);
            index.Set(ids, positions);
            index.Separate(ids, Spacing, pushes, Neighbours);
            for (int i = 0; i < Count; i++)
            {
                steps[i] = new Vector3((Speed * steps[i].x) + (Shove * pushes[i].x), (Speed * steps[i].y) + (Shove * pushes[i].y));
            }

            // A push knows nothing of walls, so the navigator makes the move.
            navigator.MoveAgents(layout, positions, steps);
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            index.Dispose();
            field.Dispose();
            navigator.Dispose();
            Arena.Dispose();
        }
    }
}

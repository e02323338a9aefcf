#nullable enable
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>How one kind of unit moves. The default is 4-way, with steps of 10 and 14, and covers one cell.</summary>
    public struct MovementRules
    {
        // Less one on each axis, so that the default is one cell.
        private Vector2Int extraSize;

        /// <summary>Whether it steps diagonally, and past what.</summary>
        public Diagonals Diagonals { get; set; }

        /// <summary>The weight of a step to a side. 0 means 10.</summary>
        public int StraightWeight { get; set; }

        /// <summary>The weight of a diagonal step, from the straight weight to twice that. 0 means 1.414 times the straight weight, rounded.</summary>
        public int DiagonalWeight { get; set; }

        /// <summary>
        /// The cells that the agent covers, along x and along the plane's other axis. Routes, ranges and fields name its
        /// anchor, the least corner. All that it covers must be open and in one zone, with no wall inside, and it pays for the dearest.
        /// </summary>
        public Vector2Int Size
        {
            readonly get => new Vector2Int(extraSize.x + 1, extraSize.y + 1);
            set => extraSize = new Vector2Int(value.x - 1, value.y - 1);
        }

        /// <summary>
        /// For each kind of terrain, what multiplies a cell's cost, or 0 where the agent cannot go. Kinds past the end have 1.
        /// Each is at most 255, and 65,535 over the diagonal weight. The navigator keeps a copy.
        /// </summary>
        public IReadOnlyList<int>? TerrainCosts { get; set; }

        /// <summary>
        /// Whether it moves as if the grid had no walls, costs or zones, which suits routes that are drawn rather than walked.
        /// <see cref="Size"/> and <see cref="TerrainCosts"/> still apply.
        /// </summary>
        public bool OpenCellsOnly { get; set; }

        /// <summary>Takes <see cref="TerrainCosts"/> as an array that the caller keeps pinned.</summary>
        internal readonly unsafe gw_movement_rules ToNative(int* terrainCosts, int count) => new gw_movement_rules
        {
            size = (uint)sizeof(gw_movement_rules),
            diagonals = (uint)Diagonals,
            straight_weight = (uint)StraightWeight,
            diagonal_weight = (uint)DiagonalWeight,
            agent_width = Lengths.AtLeast(1, Size.x, "The agent's width"),
            agent_height = Lengths.AtLeast(1, Size.y, "The agent's height"),
            terrain_costs = terrainCosts,
            terrain_cost_count = (nuint)count,
            flags = OpenCellsOnly ? NativeMethods.GW_RULES_OPEN_CELLS_ONLY : 0,
        };
    }
}

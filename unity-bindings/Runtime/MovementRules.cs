#nullable enable
using Gridwright.Native;

namespace Gridwright
{
    /// <summary>How one kind of unit moves. The default is 4-way, with steps of 10 and 14.</summary>
    public struct MovementRules
    {
        /// <summary>Whether it steps diagonally, and past what.</summary>
        public Diagonals Diagonals { get; set; }

        /// <summary>The weight of a step to a side. 0 means 10.</summary>
        public int StraightWeight { get; set; }

        /// <summary>The weight of a diagonal step, from the straight weight to twice that. 0 means 1.414 times the straight weight, rounded.</summary>
        public int DiagonalWeight { get; set; }

        internal readonly unsafe gw_movement_rules ToNative() => new gw_movement_rules
        {
            size = (uint)sizeof(gw_movement_rules),
            diagonals = (uint)Diagonals,
            straight_weight = (uint)StraightWeight,
            diagonal_weight = (uint)DiagonalWeight,
        };
    }
}

#nullable enable
using System;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>One unit of <see cref="NavGrid.CountThreats"/>.</summary>
    public readonly struct Attacker
    {
        /// <summary>A unit that moves for <paramref name="budget"/> or less and then attacks.</summary>
        public Attacker(Navigator navigator, Vector3Int start, long budget, AttackReach reach, int weight = 1) =>
            (Navigator, Start, Budget, Reach, Weight) = (navigator ?? throw new ArgumentNullException(nameof(navigator)), start, budget, reach, weight);

        /// <inheritdoc cref="Attacker(Gridwright.Navigator, Vector3Int, long, AttackReach, int)"/>
        public Attacker(Navigator navigator, Vector2Int start, long budget, AttackReach reach, int weight = 1)
            : this(navigator, (navigator ?? throw new ArgumentNullException(nameof(navigator))).Grid.Plane.ToVector3Int(start), budget, reach, weight)
        {
        }

        /// <summary>How it moves.</summary>
        public Navigator Navigator { get; }

        /// <summary>Where it stands. If that is not open, it threatens nothing.</summary>
        public Vector3Int Start { get; }

        /// <summary>How far it may go before it attacks, as for <see cref="Navigator.FindRange"/>.</summary>
        public long Budget { get; }

        /// <summary>How far it strikes.</summary>
        public AttackReach Reach { get; }

        /// <summary>What it adds to each cell that it threatens: 1 to count units, or its damage.</summary>
        public int Weight { get; }

        internal gw_attacker ToNative() => new gw_attacker
        {
            navigator = (Navigator ?? throw new ArgumentException("An attacker has no navigator; make it with its constructor.")).Handle,
            budget = Budget,
            start = new gw_cell { x = Start.x, y = Start.y, z = Start.z },
            weight = Weight,
            reach = Reach.ToNative(),
        };
    }
}

#nullable enable
using System;
using Gridwright.Native;

namespace Gridwright
{
    // Work done ahead to make long routes faster.
    public sealed unsafe partial class Navigator
    {
        private const uint WholeBudget = 0;

        /// <summary>What preparing has done, and whether edits have undone it.</summary>
        public Readiness Readiness
        {
            get
            {
                uint readiness;
                Check(NativeMethods.gw_navigator_readiness(Handle, &readiness));
                return (Readiness)readiness;
            }
        }

        /// <summary>
        /// Spends time now, and 16 or 32 bytes a cell, to speed routes up. Routes stay cheapest after any edit.
        /// Like an edit, it waits for the grid's queries in flight, and later ones wait for it.
        /// </summary>
        /// <returns>The new <see cref="Readiness"/>.</returns>
        public Readiness Prepare() => PrepareWithin(WholeBudget);

        /// <summary>As <see cref="Prepare()"/>, but stops after about <paramref name="budget"/> cells' worth of work.</summary>
        /// <returns><see cref="Readiness.Preparing"/> while there is more for the next call to do.</returns>
        /// <exception cref="ArgumentException">The budget is less than 1.</exception>
        public Readiness Prepare(int budget) => PrepareWithin(Lengths.AtLeast(1, budget, nameof(budget)));

        private Readiness PrepareWithin(uint budget)
        {
            uint readiness;
            Check(NativeMethods.gw_navigator_prepare(Handle, budget, &readiness));
            return (Readiness)readiness;
        }
    }
}

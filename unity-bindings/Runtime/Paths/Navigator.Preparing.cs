#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;
using Gridwright.Native;

namespace Gridwright
{
    // Work done ahead to make long routes faster.
    public sealed unsafe partial class Navigator
    {
        private const uint WholeBudget = 0;

        // Each slice copies the pages that it writes, so a smaller one would mostly copy.
        private const int FirstPreparingBudget = 8192;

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
        /// It works on a copy, so edits and queries on other threads go on meanwhile.
        /// </summary>
        /// <returns>The new <see cref="Readiness"/>.</returns>
        public Readiness Prepare() => PrepareWithin(WholeBudget);

        /// <summary>As <see cref="Prepare()"/>, but stops after about <paramref name="budget"/> cells' worth of work.</summary>
        /// <returns><see cref="Readiness.Preparing"/> while there is more for the next call to do.</returns>
        /// <exception cref="ArgumentException">The budget is less than 1.</exception>
        public Readiness Prepare(int budget) => PrepareWithin(Lengths.AtLeast(1, budget, nameof(budget)));

        /// <summary>
        /// As <see cref="Prepare()"/>, in slices that run and end as those of <see cref="FindPathAsync"/> do. It finishes however often
        /// the grid is edited meanwhile, and what it has done by the time it is cancelled is kept.
        /// </summary>
        /// <returns>The new <see cref="Readiness"/>, which is never <see cref="Readiness.Preparing"/>.</returns>
        public Task<Readiness> PrepareAsync(CancellationToken cancellation = default) => IsDisposed
            ? throw new ObjectDisposedException(nameof(Navigator))
            : AwaitedPreparation(cancellation).Start();

        internal AwaitedCall<Readiness> AwaitedPreparation(CancellationToken cancellation) => new AwaitedCall<Readiness>(
            this, (int budget, out Readiness readiness) => (readiness = Prepare(budget)) != Readiness.Preparing, FirstPreparingBudget, null, cancellation);

        /// <summary>Does some of the repair that the next query would begin with, and tells whether none is left.</summary>
        internal bool CatchUp(int budget)
        {
            uint done;
            Check(NativeMethods.gw_navigator_catch_up(Handle, (uint)budget, &done));
            return done != 0;
        }

        private Readiness PrepareWithin(uint budget)
        {
            uint readiness;
            Check(NativeMethods.gw_navigator_prepare(Handle, budget, &readiness));
            return (Readiness)readiness;
        }
    }
}

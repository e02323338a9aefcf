#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace Gridwright
{
    /// <summary>Knows, in the editor, which native objects exist and where each was made.</summary>
    internal static class LeakTracker
    {
        private static readonly Dictionary<ulong, Origin> Origins = new Dictionary<ulong, Origin>();

        /// <summary>Off in players, because a stack trace for each object is slow.</summary>
        public static bool Enabled { get; set; }
#if UNITY_EDITOR
            = true;
#endif

        public static long CreatedCount { get; private set; }

        public static void Add(ulong id, NativeObject owner)
        {
            if (Enabled)
            {
                var trace = new StackTrace(2, true);
                lock (Origins)
                {
                    Origins[id] = new Origin(owner, ++CreatedCount, trace);
                }
            }
        }

        public static void Remove(ulong id) => Take(id);

        public static void ReportCollected(ulong id) => Take(id)?.Report("was collected as garbage");

        public static void ReportAndDisposeBetween(long countBefore, long countAfter)
        {
            foreach (Origin origin in Snapshot().Where(origin => origin.Number > countBefore && origin.Number <= countAfter))
            {
                // One that is already unreachable is reported by its finalizer.
                if (origin.Owner is { IsDisposed: false } owner)
                {
                    origin.Report("outlived Play mode");
                    owner.Dispose();
                }
            }
        }

        /// <summary>Tells whether there were any.</summary>
        public static bool DisposeAll()
        {
            Origin[] all = Snapshot();
            foreach (Origin origin in all)
            {
                origin.Owner?.Dispose();
            }

            return all.Length > 0;
        }

        private static Origin[] Snapshot()
        {
            lock (Origins)
            {
                return Origins.Values.OrderBy(origin => origin.Number).ToArray();
            }
        }

        private static Origin? Take(ulong id)
        {
            if (!Enabled)
            {
                return null;
            }

            lock (Origins)
            {
                return Origins.Remove(id, out Origin? origin) ? origin : null;
            }
        }

        private sealed class Origin
        {
            private readonly WeakReference<NativeObject> owner;
            private readonly string typeName;
            private readonly StackTrace trace;

            public Origin(NativeObject owner, long number, StackTrace trace)
            {
                this.owner = new WeakReference<NativeObject>(owner);
                this.trace = trace;
                typeName = owner.GetType().Name;
                Number = number;
            }

            public long Number { get; }

            public NativeObject? Owner => owner.TryGetTarget(out NativeObject? alive) ? alive : null;

            public void Report(string fate) => UnityEngine.Debug.LogWarning(
                $"Gridwright: a {typeName} {fate} without Dispose, and has now been freed. It was created\n{trace}");
        }
    }
}

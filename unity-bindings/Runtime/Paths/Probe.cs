#nullable enable
using System;
using System.Collections.Generic;
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>A native search that stops to ask about straight runs of cells.</summary>
    internal sealed unsafe class Probe : NativeObject
    {
        // A search takes the spare away while it runs, so one that its predicate starts makes another.
        [ThreadStatic]
        private static Probe? spare;

        private Probe()
        {
            gw_probe created;
            Check(NativeMethods.gw_probe_create(&created));
            Id = created.id;
            StopTracking();
        }

        private gw_probe Handle => new gw_probe { id = Id };

        /// <summary>Searches from a start that counts as open.</summary>
        public static PathResult Search<TCells>(Vector3Int from, Vector3Int to, ref TCells cells, List<Vector3Int> path, gw_probe_options options)
            where TCells : struct, ICellPredicate
        {
            Probe probe = spare ?? new Probe();
            spare = null;
            try
            {
                probe.AnswerQuestions(from, to, ref cells, options);
                PathResult result = probe.TakeRoute(path);
                spare?.Dispose();
                spare = probe;
                return result;
            }
            catch
            {
                // After an internal error it would refuse every later search on this thread.
                probe.Dispose();
                throw;
            }
        }

        private protected override void Destroy(ulong liveId) => _ = NativeMethods.gw_probe_destroy(new gw_probe { id = liveId });

        private void AnswerQuestions<TCells>(Vector3Int from, Vector3Int to, ref TCells cells, gw_probe_options options)
            where TCells : struct, ICellPredicate
        {
            gw_probe handle = Handle;
            gw_question question;
            Check(NativeMethods.gw_probe_start(handle, (gw_cell*)&from, (gw_cell*)&to, &options, &question));
            while (question.count > 0)
            {
                Vector3Int cell = *(Vector3Int*)&question.first;
                Vector3Int step = *(Vector3Int*)&question.step;
                uint open = 0;
                while (open < question.count && cells.IsOpen(cell))
                {
                    open++;
                    cell += step;
                }

                Check(NativeMethods.gw_probe_answer(handle, open, &question));
            }
        }

        private PathResult TakeRoute(List<Vector3Int> path)
        {
            var buffer = ResultBuffer<Vector3Int>.For(path, nameof(path));
            gw_path_result result = default;
            fixed (Vector3Int* cells = buffer.Items)
            {
                int status = NativeMethods.gw_probe_path(Handle, (gw_cell*)cells, buffer.Capacity, &result);
                buffer.Deliver(status, result.length, path);
            }

            return new PathResult(result);
        }
    }
}

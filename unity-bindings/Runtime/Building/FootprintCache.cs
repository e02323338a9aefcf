#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>One array for each set of offsets that has been read back, so that listing objects again makes no garbage.</summary>
    internal sealed class FootprintCache
    {
        private readonly Dictionary<int, Vector2Int[]> byHash = new Dictionary<int, Vector2Int[]>();

        public Vector2Int[] Share(GridPlane plane, ReadOnlySpan<Vector3Int> offsets)
        {
            var hash = default(HashCode);
            foreach (Vector3Int offset in offsets)
            {
                hash.Add(offset.GetHashCode());
            }

            int key = hash.ToHashCode();
            lock (byHash)
            {
                if (!byHash.TryGetValue(key, out Vector2Int[]? shared) || !Matches(plane, offsets, shared))
                {
                    byHash[key] = shared = new Vector2Int[offsets.Length];
                    for (int i = 0; i < shared.Length; i++)
                    {
                        shared[i] = plane.ToVector2Int(offsets[i]);
                    }
                }

                return shared;
            }
        }

        private static bool Matches(GridPlane plane, ReadOnlySpan<Vector3Int> offsets, Vector2Int[] shared)
        {
            bool matches = offsets.Length == shared.Length;
            for (int i = 0; matches && i < shared.Length; i++)
            {
                matches = shared[i] == plane.ToVector2Int(offsets[i]);
            }

            return matches;
        }
    }
}

#nullable enable
using Unity.Collections;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// The other units of one <see cref="JobNavigator"/> query. An array that is left out is empty, and each may be <c>[ReadOnly]</c>.
    /// Make it inside the job, as Unity does not schedule one with an unassigned array in a field.
    /// </summary>
    public struct JobUnits
    {
        /// <inheritdoc cref="PathOptions.Occupied"/>
        public NativeArray<Vector3Int> Occupied { get; set; }

        /// <inheritdoc cref="PathOptions.Allies"/>
        public NativeArray<Vector3Int> Allies { get; set; }

        /// <inheritdoc cref="PathOptions.Controlled"/>
        public NativeArray<Vector3Int> Controlled { get; set; }

        /// <summary>An array alone stands for the occupied cells.</summary>
        public static implicit operator JobUnits(NativeArray<Vector3Int> occupied) => new JobUnits { Occupied = occupied };
    }
}

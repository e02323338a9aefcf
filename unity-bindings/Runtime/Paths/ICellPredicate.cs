#nullable enable
using UnityEngine;

namespace Gridwright
{
    /// <summary>Ground that can only be asked about one cell at a time. Implement it on a struct to avoid a delegate.</summary>
    public interface ICellPredicate
    {
        /// <summary>Whether a route may enter the cell. The answer must not change during one search.</summary>
        bool IsOpen(Vector3Int cell);
    }
}

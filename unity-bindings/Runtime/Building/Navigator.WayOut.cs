#nullable enable
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    // Units that have been built over.
    public sealed unsafe partial class Navigator
    {
        /// <summary>
        /// Finds the nearest open cell that a unit on <paramref name="cell"/> can get to through blocked cells and barred terrain, without
        /// crossing a wall or leaving its zone. An open cell gives itself, and a tie the least row and then the least column.
        /// It is false if there is none.
        /// </summary>
        public bool TryFindWayOut(Vector3Int cell, out Vector3Int open)
        {
            Vector3Int nearest = default;
            uint found;
            Check(NativeMethods.gw_navigator_find_way_out(Handle, (gw_cell*)&cell, (gw_cell*)&nearest, &found));
            open = nearest;
            return found != 0;
        }
    }
}

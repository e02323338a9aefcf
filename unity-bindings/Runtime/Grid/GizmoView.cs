#nullable enable
namespace Gridwright
{
    /// <summary>What the colour of an open cell shows in a <see cref="NavGridGizmo"/>.</summary>
    public enum GizmoView
    {
        /// <summary>Only that it is open, in green.</summary>
        Cells,

        /// <summary>Its cost, from green for 1 to orange for the dearest in view.</summary>
        Costs,

        /// <summary>Its connected area. No route joins cells of different colours.</summary>
        Areas,
    }
}

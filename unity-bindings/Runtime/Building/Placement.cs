#nullable enable
using Gridwright.Native;
using UnityEngine;

namespace Gridwright
{
    /// <summary>An object, and where it stands.</summary>
    public readonly struct Placement
    {
        /// <summary>How many independent layers of objects a grid has.</summary>
        public const int LayerCount = (int)NativeMethods.GW_OBJECT_LAYERS;

        /// <summary>Describes an object. The call that takes it checks the values.</summary>
        public Placement(int id, Footprint footprint, Vector3Int anchor, int yaw = 0, int layer = 0, bool blocks = false)
        {
            Id = id;
            Footprint = footprint;
            Anchor = anchor;
            Yaw = yaw;
            Layer = layer;
            Blocks = blocks;
        }

        /// <summary>Any number that no other object of the grid has.</summary>
        public int Id { get; }

        /// <summary>Its cells at yaw 0.</summary>
        public Footprint Footprint { get; }

        /// <summary>The cell that it turns about.</summary>
        public Vector3Int Anchor { get; }

        /// <summary>A multiple of 90 degrees, in the sense of <see cref="Rotations"/>.</summary>
        public int Yaw { get; }

        /// <summary>From 0, below <see cref="LayerCount"/>. Objects on different layers may share cells.</summary>
        public int Layer { get; }

        /// <summary>Whether its cells are blocked while it stands.</summary>
        public bool Blocks { get; }
    }
}

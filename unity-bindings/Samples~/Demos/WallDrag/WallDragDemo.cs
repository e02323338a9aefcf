#nullable enable
using System;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="WallPlanner"/> from above. Attach it to any object and press Play.</summary>
    public sealed class WallDragDemo : Demo<WallPlanner>
    {
        private Vector3Int anchor;

        /// <inheritdoc/>
        protected override string Caption => "Drag with the left button to build a wall, and with the right to remove it.";

        /// <inheritdoc/>
        protected override void OnPointer(EventType type, bool isLeftButton, Vector2Int cell)
        {
            Vector3Int point = GridPlane.XZ.ToVector3Int(cell);
            anchor = type == EventType.MouseDown ? point : anchor;
            Game.Drag(anchor, point);
            if (type == EventType.MouseUp)
            {
                Game.Release(build: isLeftButton);
            }
        }

        /// <inheritdoc/>
        protected override void Draw()
        {
            Stage.Draw(Game.Plot);
            foreach (var (point, yaw) in Game.Built)
            {
                DrawPiece(point, yaw, Color.white);
            }

            for (int i = 0; i < Game.Yaws.Count; i++)
            {
                DrawPiece(Game.Points[i], Game.Yaws[i], Color.cyan);
            }
        }

        // Seen from above, a yaw about +y turns clockwise.
        private void DrawPiece(Vector3Int point, int yaw, Color colour)
        {
            float radians = -yaw * MathF.PI / 180;
            var middle = new Vector2(point.x + (MathF.Cos(radians) / 2), point.z + (MathF.Sin(radians) / 2));
            Stage.Draw(middle, colour, new Vector2(1, 0.25f), -yaw);
        }
    }
}

#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="GemField"/>. Attach it to any object and press Play.</summary>
    public sealed class GemFieldDemo : Demo<GemField>
    {
        private readonly List<GemField.Gem> visible = new List<GemField.Gem>();

        /// <inheritdoc/>
        protected override string Caption => $"Drag to move the player. Gems: {Game.Collected}";

        /// <inheritdoc/>
        protected override void OnPointer(EventType type, bool isLeftButton, Vector2Int cell) => Game.Player = cell;

        /// <inheritdoc/>
        protected override void Tick() => Game.Step();

        /// <inheritdoc/>
        protected override void Draw()
        {
            Stage.Draw(Game.Swarm.Arena);
            Game.GetGems(Stage.PointAt(default), Stage.PointAt(new Vector2(Screen.width, Screen.height)), visible);
            foreach (GemField.Gem gem in visible)
            {
                Stage.Draw(gem.Position, Color.cyan, 0.2f);
            }

            foreach (Vector3 enemy in Game.Swarm.Positions)
            {
                Stage.Draw(enemy, Color.red, 0.3f);
            }

            Stage.Draw(Game.Player, Color.white);
        }
    }
}

#nullable enable
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="Countryside"/>. Attach it to any object and press Play.</summary>
    public sealed class WeightedZonesDemo : Demo<Countryside>
    {
        private Vector2Int start = new Vector2Int(-8, 0);
        private Vector2Int goal = new Vector2Int(8, 0);
        private string description = "";

        /// <inheritdoc/>
        protected override string Caption => $"Left click sets the goal, and right click the start. The blue garden is another zone.\n{description}";

        /// <inheritdoc/>
        protected override void OnPointer(EventType type, bool isLeftButton, Vector2Int cell) =>
            (start, goal) = isLeftButton ? (start, cell) : (cell, goal);

        /// <inheritdoc/>
        protected override void Tick() => description = Game.Plan(start, goal);

        /// <inheritdoc/>
        protected override void Draw()
        {
            Stage.Draw(Game.Map, ColourOf);
            Stage.Draw(Game.Route, Color.red, 0.3f);
            Stage.Draw(start, Color.white, 0.7f);
        }

        private Color ColourOf(Vector2Int cell) => Game.Map.GetZone(cell) == Countryside.Garden ? Color.blue : Game.Map.GetCost(cell) switch
        {
            Countryside.Road => Color.gray,
            Countryside.Swamp => new Color(0.3f, 0.2f, 0.1f),
            _ => new Color(0.2f, 0.5f, 0.2f),
        };
    }
}

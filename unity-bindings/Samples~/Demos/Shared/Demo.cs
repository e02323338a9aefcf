#nullable enable
using System;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Connects a sample's logic to Unity. It reads IMGUI events, which arrive under either input system.</summary>
    /// <typeparam name="TGame">The logic, which knows nothing of input or drawing.</typeparam>
    public abstract class Demo<TGame> : MonoBehaviour
        where TGame : class, IDisposable, new()
    {
        private const float SecondsPerTick = 0.08f;

        private float sinceTick;

        /// <summary>The logic, from <see cref="Awake"/> on.</summary>
        public TGame Game { get; private set; } = null!;

        /// <summary>Where <see cref="Draw"/> draws.</summary>
        protected Stage Stage { get; private set; } = null!;

        /// <summary>The text in the corner of the screen.</summary>
        protected abstract string Caption { get; }

        /// <summary>Builds the logic and the scene.</summary>
        public void Awake()
        {
            Game = new TGame();
            Stage = new Stage();
        }

        /// <summary>Advances the logic at a steady rate, and draws it.</summary>
        public void Update()
        {
            for (sinceTick += Time.deltaTime; sinceTick >= SecondsPerTick; sinceTick -= SecondsPerTick)
            {
                Tick();
            }

            Draw();
            Stage.EndFrame();
        }

        /// <summary>Shows the caption, and passes on the mouse.</summary>
        public void OnGUI()
        {
            GUILayout.Label(Caption);
            Event input = Event.current;
            if (input.type is EventType.MouseDown or EventType.MouseDrag or EventType.MouseUp)
            {
                OnPointer(input.type, input.button == 0, Vector2Int.RoundToInt(Stage.PointAt(input.mousePosition)));
            }
        }

        /// <summary>Frees the native objects and the scene.</summary>
        public void OnDestroy()
        {
            Game?.Dispose();
            Stage?.Dispose();
        }

        /// <summary>Handles a press, a drag or a release over a cell.</summary>
        protected abstract void OnPointer(EventType type, bool isLeftButton, Vector2Int cell);

        /// <summary>Draws one frame.</summary>
        protected abstract void Draw();

        /// <summary>Advances the logic by one step, in a sample where things move.</summary>
        protected virtual void Tick()
        {
        }
    }
}

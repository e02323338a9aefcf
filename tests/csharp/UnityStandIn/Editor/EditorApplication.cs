#nullable enable
using System;

namespace UnityEditor
{
    public enum PlayModeStateChange
    {
        EnteredEditMode,
        ExitingEditMode,
        EnteredPlayMode,
        ExitingPlayMode,
    }

    public static class EditorApplication
    {
        public static event Action<PlayModeStateChange>? playModeStateChanged;

        // Not Unity's: it lets a test press the Play button. The swap is the game's OnDisable and the edit scene's OnEnable.
        public static void SimulatePlayMode(Action game, Action? sceneSwap = null)
        {
            playModeStateChanged?.Invoke(PlayModeStateChange.ExitingEditMode);
            playModeStateChanged?.Invoke(PlayModeStateChange.EnteredPlayMode);
            game();
            playModeStateChanged?.Invoke(PlayModeStateChange.ExitingPlayMode);
            sceneSwap?.Invoke();
            playModeStateChanged?.Invoke(PlayModeStateChange.EnteredEditMode);
        }
    }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class InitializeOnLoadMethodAttribute : Attribute
    {
    }
}

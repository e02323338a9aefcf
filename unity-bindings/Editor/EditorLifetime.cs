#nullable enable
using System;
using UnityEditor;

namespace Gridwright.Editor
{
    /// <summary>The editor never unloads a plugin, so native objects would outlast both Play mode and the scripts that made them.</summary>
    internal static class EditorLifetime
    {
        // Entering Play mode with a domain reload sets this back to 0, which is right: all that exists then belongs to the game.
        private static long createdBeforePlay;

        // The edit scene's scripts are enabled again before EnteredEditMode, and what they make is not the game's.
        private static long createdByEndOfPlay;

        [InitializeOnLoadMethod]
        internal static void Install()
        {
            EditorApplication.playModeStateChanged += OnPlayModeChanged;

            // Later than beforeAssemblyReload, so that a script's OnDisable may still use its grid.
            AppDomain.CurrentDomain.DomainUnload += (_, _) => NativePlugin.ShutDown();
        }

        private static void OnPlayModeChanged(PlayModeStateChange change)
        {
            if (change == PlayModeStateChange.ExitingEditMode)
            {
                createdBeforePlay = LeakTracker.CreatedCount;
            }
            else if (change == PlayModeStateChange.ExitingPlayMode)
            {
                createdByEndOfPlay = LeakTracker.CreatedCount;
            }
            else if (change == PlayModeStateChange.EnteredEditMode)
            {
                LeakTracker.ReportAndDisposeBetween(createdBeforePlay, createdByEndOfPlay);
            }
        }
    }
}

#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Text.RegularExpressions;
using Gridwright.Editor;
using NUnit.Framework;
using UnityEditor;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class EditorLifetimeTests
    {
        private static readonly BoundsInt Field = Area(0, 0, 8, 8);

        static EditorLifetimeTests() => EditorLifetime.Install();

        [Test]
        public void ACollectedObjectIsReportedWithWhereItWasMadeAndADisposedOneIsNot()
        {
            string log = LogOfEditor(() => LiveHandles.OnAThreadThatEnds(() =>
            {
                NavGrid forgotten = OpenGrid(Field);
                forgotten.SharedNavigator(Diagonals.None);
                new Navigator(forgotten).Dispose();
            }));

            Assert.That(Regex.Matches(log, "Warning:").Count, Is.EqualTo(1), log);
            StringAssert.Contains("a NavGrid was collected as garbage", log);
            StringAssert.Contains(nameof(ACollectedObjectIsReportedWithWhereItWasMadeAndADisposedOneIsNot), log);
        }

        [Test]
        public void LeavingPlayModeDisposesAndReportsOnlyWhatTheGameLeft()
        {
            string log = LogOfEditor(() =>
            {
                using NavGrid ofAnEditorTool = OpenGrid(Field);
                NavGrid? left = null;
                NavGrid? kept = null;
                EditorApplication.SimulatePlayMode(() =>
                {
                    left = OpenGrid(Field);
                    kept = OpenGrid(Field);
                    kept.StopTracking();
                });

                Assert.Throws<ObjectDisposedException>(() => left!.IsOpen(At(0, 0)));
                Assert.That(ofAnEditorTool.OpenCount + kept!.OpenCount, Is.EqualTo(128));
                kept.Dispose();
            });

            Assert.That(Regex.Matches(log, "Warning:").Count, Is.EqualTo(1), log);
            StringAssert.Contains("a NavGrid outlived Play mode", log);
        }

        [Test]
        public void LeavingPlayModeSparesAScriptThatAlsoRunsInEditMode()
        {
            string log = LogOfEditor(() =>
            {
                NavGrid? grid = null;
                EditorApplication.SimulatePlayMode(() => grid = OpenGrid(Field), sceneSwap: () =>
                {
                    grid!.Dispose();
                    grid = OpenGrid(Field);
                });

                Assert.That(grid!.OpenCount, Is.EqualTo(64));
                grid.Dispose();
            });

            Assert.That(log, Is.Empty);
        }

        [Test]
        public void UnloadingADomainFreesAllThatItsScriptsHeld()
        {
            long before = LiveHandles.AfterCollection();
            AppDomain domain = AppDomain.CreateDomain("scripts");

            // .NET Standard leaves this method out.
            typeof(AppDomain).GetMethod("CreateInstanceFrom", new[] { typeof(string), typeof(string) })!
                .Invoke(domain, new object[] { typeof(Scripts).Assembly.Location, typeof(Scripts).FullName });
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(before + 3));

            AppDomain.Unload(domain);
            Assert.That(NativePlugin.LiveHandleCount, Is.EqualTo(before));
        }

        private static string LogOfEditor(Action work)
        {
            LiveHandles.AfterCollection();
            TextWriter console = Console.Out;
            using var log = new StringWriter();
            Console.SetOut(log);
            LeakTracker.Enabled = true;
            try
            {
                work();
                LiveHandles.AfterCollection();
                return log.ToString();
            }
            finally
            {
                LeakTracker.Enabled = false;
                Console.SetOut(console);
            }
        }

        public sealed class Scripts : MarshalByRefObject
        {
            private static readonly List<NativeObject> Held = new List<NativeObject>();

            public Scripts()
            {
                LeakTracker.Enabled = true;
                EditorLifetime.Install();
                NavGrid grid = OpenGrid(Field);
                Held.AddRange(new NativeObject[] { grid, new Navigator(grid), OpenGrid(Field) });

                // Only the hook can free the first two, and only its finalizer the third.
                Held.GetRange(0, 2).ForEach(GC.SuppressFinalize);
                Held[2].StopTracking();
            }
        }
    }
}

#nullable enable
using System.Linq;
using System.Reflection;
using NUnit.Framework;
using UnityEngine;

namespace Gridwright.Tests
{
    /// <summary>Plays the script of docs/getting-started.md, through the messages that Unity would send.</summary>
    [TestFixture]
    public class GettingStartedTests
    {
        [Test]
        public void TheVillagerWalksRoundWhatIsBuiltInItsWay([Values(false, true)] bool toldOnEveryFrame, [Values(0f, 1.5f)] float height)
        {
            var script = typeof(GettingStartedTests).Assembly.GetTypes().Single(type => type.Name == "Villager");
            var body = new GameObject("Villager");
            object villager = typeof(GameObject).GetMethod(nameof(GameObject.AddComponent))!.MakeGenericMethod(script).Invoke(body, null)!;
            void Send(string message, params object[] arguments) =>
                script.GetMethod(message, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)!.Invoke(villager, arguments);

            var goal = new Vector3(6.5f, 0, 0.5f);
            body.transform.position = new Vector3(0, height, 0);
            Send("OnEnable");
            Send("WalkTo", goal);
            Send("Build", new Vector3(3.5f, 0, 3.5f));
            for (int frame = 0; frame < 300; frame++)
            {
                if (toldOnEveryFrame)
                {
                    Send("WalkTo", goal);
                }

                Send("Update");
                Vector3 at = body.transform.position;
                Assert.That(at.x <= 3 || at.x >= 4 || at.z <= -2 || at.z >= 4, "it is inside the wall");
            }

            Assert.That(body.transform.position, Is.EqualTo(new Vector3(goal.x, height, goal.z)));
            Send("OnDisable");
        }
    }
}

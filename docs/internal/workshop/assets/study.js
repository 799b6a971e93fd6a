// The buttons that start a lesson or an exercise, check it, and give help.
"use strict";

(() => {
  const { element, panel, command, folder, editor, answers } = Blockfall;

  // replace runs a command that gives the folder other files. What was said of the old ones goes.
  const replace = (request, why) => command(request, {
    why,
    then({ notice }) {
      answers.clear();
      answers.closeHelp();
      answers.notice(notice ?? "");
    },
  });

  async function replaceWork(request, why) {
    if (await Blockfall.classroom.mayReplace()) await replace(request, why);
  }

  // argument returns the text that an action was given, or else asks for it in a form. It is undefined after Cancel.
  const argument = async (given, form, offered) => given ?? (await panel.ask(form, offered === undefined ? {} : { text: offered }))?.get("text").trim();

  function showComparison({ help }) {
    const box = answers.help(help);
    answers.markdown(box, help.text);
    for (const { title, diff } of help.parts ?? []) {
      answers.write(element("div", "part", box), title);
      for (const line of diff.split("\n")) {
        const change = { "+": "added", "-": "removed" }[line[0]] ?? "";
        element("div", change, box, `${line}\n`).translate = false;
      }
    }
  }

  Object.assign(panel.actions, {
    start: () => replace({ command: "start" }),
    reset: () => replaceWork({ command: "reset" }, "before Start again"),
    course: () => replaceWork({ command: "reset", from: "course" }, "before Start again, from the course's code"),
    mine: () => replaceWork({ command: "reset", from: "mine" }, "before Start again, from my own code"),
    solution: () => replaceWork({ command: "solution" }, "before the model answer was taken"),

    check() {
      panel.actions.endGame();
      return command({ command: "check" }, { then: ({ answer }) => answers.closeStaleHelp(answer) });
    },

    async test(given) {
      const flags = await argument(given, "test");
      if (flags === undefined) return;
      panel.actions.endGame();
      await command({ command: "test", args: panel.words(flags.replace(/^go test\b/, "")) });
    },

    format() {
      const file = folder.current();
      if (!file?.endsWith(".go")) return answers.notice("Only a Go file can be formatted.");
      return command({ command: "format", file }, {
        then(reply) {
          if (reply.current && file === folder.current()) editor.change(new TextDecoder().decode(reply.file));
        },
      });
    },

    hint: () => command({ command: "hint" }, { then: ({ help }) => answers.markdown(answers.help(help), help.text) }),

    async compare(given) {
      const name = await argument(given, "compare", editor.functionAtCaret());
      if (name !== undefined) await command({ command: "compare", name }, { then: showComparison });
    },

    async trace(given) {
      const name = await argument(given, "trace", editor.functionAtCaret());
      if (name !== undefined) await command({ command: "trace", name }, { then: Blockfall.showTrace });
    },

    async doc(given) {
      const name = await argument(given || undefined, "doc", editor.nameAtCaret());
      if (!name) return;
      const args = panel.words(name.replace(/^go doc\b/, ""));
      await command({ command: "doc", args }, { then: ({ help }) => answers.write(answers.help(help), help.text) });
    },
  });
})();

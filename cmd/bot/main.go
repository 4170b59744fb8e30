// Command bot runs the Sudoku bot for Discord, and checks, solves and makes
// boards in a terminal. It alone reads flags and the environment.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// An exitCode ends the process without a further word.
type exitCode int

const (
	allGood exitCode = iota
	// foundFault is a duplicate, a board without a single solution, or a bot that had to stop.
	foundFault
	badInput
	// badSettings is EX_CONFIG: a supervisor should not start the bot again.
	badSettings exitCode = 78
)

// because says why the process ends.
func (code exitCode) because(err error) exitCode {
	fmt.Fprintln(os.Stderr, "bot:", err)
	return code
}

func (code exitCode) Error() string { return fmt.Sprintf("exit status %d", int(code)) }

func main() { os.Exit(int(run(os.Args[1:]))) }

func run(args []string) exitCode {
	root := &cobra.Command{
		Use:   "bot",
		Short: "A Sudoku bot for Discord and the terminal. Without a command, it serves Discord.",
		Args:  cobra.NoArgs, RunE: serveCommand().RunE,
		Version: version(), SilenceErrors: true, SilenceUsage: true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // on Windows, a double click starts the bot
	root.AddCommand(checkCommand(), solveCommand(), hintCommand(), newCommand(), serveCommand(), healthCommand())
	root.SetArgs(protectBoards(args))
	err := root.Execute()
	code, silent := errors.AsType[exitCode](err)
	if err != nil && !silent {
		return badInput.because(err)
	}
	return code
}

// protectBoards keeps a board that starts with dashes for blanks from being taken for flags.
func protectBoards(args []string) []string {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if len(arg) > 16 && strings.HasPrefix(arg, "-") && !regexp.MustCompile(`^--[a-z]{3}`).MatchString(arg) {
			return slices.Concat(args[:i], args[i+1:], []string{"--", arg})
		}
	}
	return args
}

// release is set by -ldflags where the build has no version control to ask.
var release string

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return cmp.Or(release, "unknown")
	}
	return versionOf(info)
}

// versionOf adds the commit, which the version of a tagged one does not hold.
func versionOf(info *debug.BuildInfo) string {
	const shortCommit = 12
	name := cmp.Or(release, info.Main.Version)
	for _, setting := range info.Settings {
		commit := setting.Value[:min(len(setting.Value), shortCommit)]
		if setting.Key == "vcs.revision" && !strings.Contains(name, commit) {
			name += " " + commit
		}
	}
	return name + " " + info.GoVersion
}

import sys

if __name__ == "__main__":
    if sys.argv[1:2] == ["--watched-program"]:  # in a bundle, we are the only Python there is
        from nqueens_viz.features.student_program.running import child

        child.main(sys.argv[2])
    else:
        from nqueens_viz.cli.main import main

        sys.exit(main())

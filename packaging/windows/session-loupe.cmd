@echo off
rem The command of the installed app: its own program, running as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\..\Session Loupe.exe" "%~dp0..\app.asar.unpacked\out\main\cli.js" %*
exit /b %errorlevel%

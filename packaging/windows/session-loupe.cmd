@echo off
rem The command of the installed app: its own program, running as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
rem Once one output is redirected, a windowed program cannot reach the console with the other. It leaves it here.
set "LOUPE_RELAY=%TEMP%\session-loupe-%RANDOM%%RANDOM%-%TIME:~-2%"
"%~dp0..\..\Session Loupe.exe" "%~dp0..\app.asar.unpacked\out\main\cli.js" %*
set status=%errorlevel%
if exist "%LOUPE_RELAY%.stdout" (type "%LOUPE_RELAY%.stdout" & del "%LOUPE_RELAY%.stdout")
if exist "%LOUPE_RELAY%.stderr" (type "%LOUPE_RELAY%.stderr" 1>&2 & del "%LOUPE_RELAY%.stderr")
exit /b %status%

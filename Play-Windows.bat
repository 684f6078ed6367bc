@echo off
rem Double-click to play on Windows. This only finds a Python; scripts\launch.py does the rest.
setlocal EnableExtensions DisableDelayedExpansion

rem From here on no command holds the folder's name. Unlike CD, PUSHD takes a network folder.
pushd "%~dp0"
rem Opened inside a ZIP, this file is copied out alone.
if not exist scripts\launch.py goto not_unpacked

set "FOUND="
call :try py -3
call :try python
call :try python3
rem The installer leaves Python off the PATH unless a box is ticked.
for /d %%D in ("%LocalAppData%\Programs\Python\Python3*") do call :try "%%~D\python.exe"
if not defined FOUND goto no_python

rem CALL returns even from a python.bat shim.
call %FOUND% scripts\launch.py %*
set "STATUS=%errorlevel%"
popd
rem Keep the window open on an error. 130 is Ctrl-C.
if not "%STATUS%"=="0" if not "%STATUS%"=="130" pause
exit /b %STATUS%

:try
if defined FOUND exit /b
rem Only running it tells Python from the Microsoft Store stub, which fails when given arguments.
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>nul
if "%errorlevel%"=="0" set FOUND=%*
exit /b

rem Chinese stays below CHCP, as UTF-8 without a BOM. Each line ends in ASCII, so that a
rem double-byte code page cannot swallow the line break while cmd looks for a label.

:not_unpacked
popd
chcp 65001 >nul
echo The rest of the game is missing. Right-click the ZIP file and choose "Extract All",
echo then double-click this file in the new folder.
echo.
echo 找不到游戏的其他文件。请右键点击 ZIP 文件，选择“全部解压缩”,
echo 再到解压出的文件夹里双击 Play-Windows.bat
echo.
pause
exit /b 1

:no_python
popd
chcp 65001 >nul
echo The game needs Python 3.11 or newer, and none was found on this computer.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
echo.
echo 游戏需要 Python 3.11 或更新的版本，但这台电脑上没有找到。下载地址: https://www.python.org/downloads/
echo 安装好以后，请再次双击 Play-Windows.bat
echo.
pause
exit /b 1

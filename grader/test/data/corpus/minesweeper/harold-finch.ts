    /*********************************************
     *  Author ....... Harold Finch              *
     *  Student ID ... 30100419                  *
     *  Purpose ...... The rules of Minesweeper  *
     *********************************************/

    export type Board = string[][];

    //------------------------------------
    // Allocates a board and lays mines.
    //------------------------------------

    export function createBoard( rows : number,
                                 cols : number,
                                 mines : number ) : Board
    {
        const aBoard : Board = [];
        for ( let i = 0; i < rows; ++i )
        {
            aBoard.push( Array( cols ).fill( "C " ) );
        }
        while ( mines > 0 )
        {
            const iRow = Math.floor( Math.random() * rows );
            const iCol = Math.floor( Math.random() * cols );
            if ( !isMine( aBoard, iRow, iCol ) )
            {
                aBoard[ iRow ][ iCol ] = "C*";
                --mines;
            }
        }
        return aBoard;
    } // end createBoard

    // Reports whether a square is mined.

    export function isMine( board : Board, row : number, col : number ) : boolean
    {
        return ( "*" === board[ row ][ col ][ 1 ] );
    } // end isMine

    // Tallies adjacent mines.

    export function numMines( board : Board, row : number, col : number ) : number
    {
        let iCount = 0;
        for ( let r = row - 1; r <= row + 1; ++r )
            for ( let c = col - 1; c <= col + 1; ++c )
                if ( r in board && c in board[ r ] && ( r !== row || c !== col ) && isMine( board, r, c ) )
                    ++iCount;
        return iCount;
    } // end numMines

    // Reports whether a square is open.

    export function isVisible( board : Board, row : number, col : number ) : boolean
    {
        return ( "V" === board[ row ][ col ][ 0 ] );
    } // end isVisible

    // Reports whether the game is won.

    export function hasWon( board : Board ) : boolean
    {
        for ( const s of board.flat() )
        {
            if ( "V " !== s && "C*" !== s && "M*" !== s ) return false;
        }
        return true;
    } // end hasWon

    // Opens a region of the board.

    export function reveal( board : Board, row : number, col : number ) : void
    {
        board[ row ][ col ] = "V ";
        if ( 0 === numMines( board, row, col ) )
        {
            for ( let r = row - 1; r <= row + 1; ++r )
                for ( let c = col - 1; c <= col + 1; ++c )
                    if ( r in board && c in board[ r ] && !isVisible( board, r, c ) )
                        reveal( board, r, c );
        }
    } // end reveal
